package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.engine.process.Environments;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.ProcessSpec.Caps;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The folder in which one source is compiled. Compilers run under a supervisor too, since they can also run away. */
public final class BuildDirectory {

    private static final long MAX_FILE_BYTES = 1 << 30;
    // A sandbox takes twice as many, which leaves room for the files of a case.
    private static final int MAX_CONFINED_FILES = 10_000;

    private final Path data; // Holds the files that are not sources, and exists only if there are any.
    public final Path folder; // Holds the source and what is made from it, and nothing else.
    // Where the program's own files lie: in the folder, or below it if they use files above them.
    public final Path sourceFolder;
    private final Path streams;
    private final ProcessRunner runner;
    public final CompileLimits limits;
    private final CompilerVerdict verdict;
    private Confinement confinement;

    public final BuildContext context;

    public BuildDirectory(BuildContext context, CompileLimits limits, Path sourceFolder, Confinement confinement)
            throws IOException {
        this.context = context;
        runner = context.runner;
        this.confinement = confinement;
        this.limits = limits;
        streams = Files.createTempDirectory(context.workDirectory, "build");
        folder = Files.createDirectory(streams.resolve("program"));
        this.sourceFolder = Files.createDirectories(folder.resolve(sourceFolder));
        data = streams.resolve("data");
        verdict = new CompilerVerdict(limits, runner.faults(), folder);
    }

    public boolean isConfined() {
        return confinement.confines();
    }

    public void letCompilerRead(List<Path> paths) {
        confinement = confinement.reading(paths);
    }

    public void letCompilerWrite(Path path) {
        confinement = confinement.writing(List.of(path));
    }

    public static Path write(Path file, String text) throws IOException {
        PathUtils.createParentDirectories(file);
        // Python's compiled files hold the time of their source.
        return Files.setLastModifiedTime(Files.writeString(file, text), ProgramFolder.BUILT);
    }

    public void addData(String name, Path file, Constants constants) throws IOException {
        // A larger file is data in which nobody writes a constant.
        Optional<String> text = constants.values().isEmpty() || Files.size(file) > SavedText.MAX_BYTES
                ? Optional.empty()
                : SavedText.ifUtf8(Files.readAllBytes(file));
        addData(name, file, text.map(constants::substituteIn));
    }

    /** A text takes the place of the file's content. */
    public void addData(String name, Path file, Optional<String> text) throws IOException {
        for (Path copy : List.of(sourceFolder.resolve(name), data.resolve(name))) {
            if (text.isPresent()) {
                write(copy, text.get());
            } else {
                PathUtils.createParentDirectories(copy);
                Files.copy(file, copy).toFile().setWritable(true);
            }
            copy.toFile().setExecutable(Files.isExecutable(file));
        }
    }

    public Program program(Program.Launcher launcher, @Nullable List<Path> compilerInputs) throws IOException {
        return new Program(launcher, new ProgramFolder(folder), Files.exists(data) ? data : null, compilerInputs);
    }

    /** Returns the tool's standard output. It gets the variables beside the user's. */
    public String run(List<String> command, Map<String, String> variables) throws IOException {
        requireFewFiles();
        Path own = Files.createTempDirectory(streams, "tool");
        Map<String, String> environment = Environments.forTools(own);
        environment.keySet().removeIf(name -> !confinement.passesOn(name));

        environment.putAll(variables);
        Caps caps = new Caps(limits.cpuTime(), limits.cpuTime().multipliedBy(2), limits.memoryKiB(), MAX_FILE_BYTES);
        var spec = new ProcessSpec(
                command,
                environment,
                folder,
                Files.createFile(own.resolve("in")),
                own.resolve("out"),
                own.resolve("err"),
                caps,
                confinement);
        Measurement run = runner.run(spec);
        String output = ProgramOutput.head(spec.output());
        if (!run.succeeded()) {
            throw verdict.of(run, spec, withoutFolder(ProgramOutput.head(spec.errors()) + output));
        }
        return output;
    }

    public void requireFewFiles() throws IOException {
        try (Stream<Path> entries = isConfined() ? Files.walk(folder) : Stream.empty()) {
            if (entries.skip(MAX_CONFINED_FILES).findAny().isPresent()) {
                throw new CompileException(
                        "it has more than " + MAX_CONFINED_FILES + " files and folders; pack them into fewer");
            }
        }
    }

    public void runOwnJavac(List<String> arguments) throws IOException {
        ProcessRunner.Compiled compiled = runner.javac(arguments, limits.cpuTime());
        switch (compiled.end()) {
            case SUCCEEDED -> {}
            case REJECTED -> throw verdict.ofRejection(withoutFolder(compiled.messages()));
            case BAD_OPTION -> throw CompilerVerdict.badJavacOption(compiled.messages());
            case OUT_OF_TIME, OUT_OF_MEMORY -> throw verdict.stopped();
        }
    }

    /** A compiler's messages should name the file, not the folder of its copy. */
    private String withoutFolder(String messages) {
        return messages.replace(folder + File.separator, "");
    }
}
