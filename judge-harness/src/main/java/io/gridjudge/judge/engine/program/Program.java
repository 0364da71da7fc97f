package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A solution, a validator or a generator that is ready to run.
 *
 * @param files are copied into the working directory of each run
 * @param sources by their names in the program
 * @param compilerInputs what the compiler has read beside the sources; null if that is unknown
 * @param trialStart throws if the machine cannot start even an empty program of its kind, under a memory limit in KiB
 */
public record Program(
        Launcher launcher,
        ProgramFolder folder,
        @Nullable Path files,
        @Nullable List<Path> compilerInputs,
        Map<String, Path> sources,
        Confinement confinement,
        IOConsumer<Long> trialStart) {
    public Program(Launcher launcher, ProgramFolder folder, @Nullable Path files, @Nullable List<Path> compilerInputs) {
        this(launcher, folder, files, compilerInputs, Map.of(), Confinement.NONE, memoryKiB -> {});
    }

    public Program builtFrom(Code code, Confinement other, IOConsumer<Long> trial) {
        Map<String, Path> given = code instanceof Code.Sources own ? own.files() : Map.of();
        return new Program(
                launcher, folder, files, compilerInputs, given, other.reading(List.of(folder.folder)), trial);
    }

    /** For a run that has failed. Throws {@link JudgeException} if the machine has kept it from starting. */
    public void requireStarted(ProcessSpec spec) throws IOException {
        // A JVM that cannot get memory says so on standard output.
        String output = Files.isRegularFile(spec.output()) ? ProgramOutput.tail(spec.output()) : "";
        if (MachineFaults.complaintIn(ProgramOutput.tail(spec.errors()) + "\n" + output)
                .isPresent()) {
            trialStart.accept(spec.caps().memoryKiB());
        }
    }

    /** What is there already stays. */
    public void copySourcesTo(Path directory) throws IOException {
        for (Map.Entry<String, Path> source : sources.entrySet()) {
            Path copy = directory.resolve(source.getKey());
            if (!Files.exists(copy)
                    && Stream.iterate(copy, Objects::nonNull, Path::getParent).noneMatch(Files::isRegularFile)) {
                PathUtils.createParentDirectories(copy);
                Files.copy(source.getValue(), copy).toFile().setWritable(true);
            }
        }
    }

    /** How a kind of language starts a program, and how it runs out of memory. */
    public interface Launcher {
        /** Returns the ways to try in turn, for as long as each needs too much memory. */
        List<Invocation> invocations(long memoryKiB);

        /** Takes as much of the program's standard error as is to be believed. */
        Refusal refusedMemory(Measurement run, ProcessSpec spec, String lastWords);
    }

    /** A command, and the variables that it gets beside the usual ones. */
    public record Invocation(List<String> command, Map<String, String> environment) {
        public Invocation(List<String> command) {
            this(command, Map.of());
        }

        public Invocation withCommand(List<String> other) {
            return new Invocation(other, environment);
        }
    }

    /** Who has refused a program memory. */
    public enum Refusal {
        NOBODY,
        /** The language's runtime, which the judge has told the limit. */
        RUNTIME,
        SYSTEM
    }

    /** Is to be called within {@link ProgramFolder#isolate}. */
    public ProcessSpec spec(Invocation invocation, Path input, ProcessSpec.Caps caps, RunFiles runFiles)
            throws IOException {
        folder.prepareRun();
        ProcessSpec spec = runFiles.spec(invocation.command(), input, caps);
        spec.environment().putAll(invocation.environment());
        if (files != null) {
            FileTrees.copyFollowingLinks(files, spec.directory());
        }
        return spec;
    }
}
