package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.NamedPaths;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tries programs that do nothing, to tell the faults of the machine and of the sandbox from a program's own. Any program
 * can print words that blame those, but only they can make an empty one fail.
 */
public final class EmptyPrograms {
    private static final Pattern MISSING =
            Pattern.compile("(?i)no such file|not found|cannot (find|open)|does not exist");

    private final BuildContext context;
    private final Once<Language, Boolean> confinedLanguages = new Once<>();
    private final Set<List<?>> working = ConcurrentHashMap.newKeySet();

    EmptyPrograms(BuildContext context) {
        this.context = context;
    }

    /** Writes one to the file. A folder with its own scripts has no language to write it in. */
    public static Optional<Code.Sources> in(Language language, Path file) throws IOException {
        Files.writeString(file, Toolchains.of(language).emptyProgram + "\n");
        return language.extensions().stream()
                .findFirst()
                .map(extension -> Code.Sources.ofFile(file, "empty." + extension, language.calling("")));
    }

    /** Throws {@link JudgeException}, which starts with the given effect, if the machine fails an empty program too. */
    void requireMachineWorks(Language language, Confinement confinement, long memoryKiB, String effect)
            throws IOException {
        List<?> conditions = List.of(language, confinement, memoryKiB);
        RuntimeException failure = working.contains(conditions) ? null : failureOf(language, confinement, memoryKiB);
        String said = failure instanceof CompileException failed ? failed.wholeOutput : wordsOf(failure);
        Optional<String> complaint = MachineFaults.complaintIn(said);
        if (complaint.isPresent()) {
            throw context.runner.faults().fault(effect + " (" + complaint.get() + ")", "");
        } else if (failure instanceof JudgeException) {
            throw failure;
        }
        working.add(conditions);
    }

    /** A toolchain that lacks a part in the sandbox would look like a program that fails. A built-in compiler needs no trial. */
    void requireSandboxWorks(Language language, Confinement confinement) {
        if (language.run().isEmpty() || (Toolchains.compilesAsBuiltIn(language) && !language.isInterpreted())) {
            return;
        }
        confinedLanguages.get(language, () -> {
            long memoryKiB = CompileLimits.DEFAULT.memoryKiB();
            String confined = wordsOf(failureOf(language, confinement, memoryKiB));
            if (!confined.isEmpty()
                    && isSandboxesFault(confined, wordsOf(failureOf(language, Confinement.NONE, memoryKiB)))) {
                throw new JudgeException(
                        language.name() + " does not work in the sandbox (" + ProgramOutput.firstLine(confined) + ")",
                        ui -> "name the folders that it needs with " + ui.flag(Option.SANDBOX_PATHS));
            }
            return true;
        });
    }

    /** Where an empty source is no program, both fail. Then it counts if only the confined one misses a file that exists. */
    private static boolean isSandboxesFault(String confined, String unconfined) {
        return unconfined.isEmpty()
                || confined.lines()
                        .filter(MISSING.asPredicate())
                        .flatMap(line -> NamedPaths.in(List.of(line)).stream())
                        .anyMatch(path -> !unconfined.contains(path.toString()));
    }

    private static String wordsOf(@Nullable RuntimeException failure) {
        return failure instanceof JudgeException fault
                ? fault.diagnostic(FrontEnd.LIBRARY).message()
                : failure == null ? "" : "" + failure.getMessage();
    }

    /** Builds and runs one, and returns how either has failed. */
    private @Nullable RuntimeException failureOf(Language language, Confinement confinement, long memoryKiB)
            throws IOException {
        Code.Sources empty = in(language, Files.createTempFile(context.workDirectory, "empty", ""))
                .orElse(null);
        try {
            if (empty != null) {
                Program program = Toolchains.of(language)
                        .build(empty, confinement, context, KeptBuild.NONE)
                        .builtFrom(empty, confinement, limit -> {});
                Program.Invocation start =
                        program.launcher().invocations(memoryKiB).get(0);
                var limits = new CompileLimits(CompileLimits.DEFAULT.cpuTime(), memoryKiB);
                new BuildDirectory(context, limits, Path.of(""), program.confinement())
                        .run(start.command(), start.environment());
            }
            return null;
        } catch (CompileException | JudgeException e) {
            return e;
        }
    }
}
