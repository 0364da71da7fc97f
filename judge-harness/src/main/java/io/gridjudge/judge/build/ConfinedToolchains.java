package io.gridjudge.judge.build;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.BuiltInLanguages;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.sandbox.Confinement;
import io.gridjudge.judge.text.NamedPaths;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOBiConsumer;

/** Tries a language on an empty source, since a toolchain that lacks a part in the sandbox would look like a program that fails. */
final class ConfinedToolchains {
    private static final Pattern MISSING =
            Pattern.compile("(?i)no such file|not found|cannot (find|open)|does not exist");

    private final Path workDirectory;
    private final IOBiConsumer<Code.Sources, Confinement> buildAndRun;
    private final Set<Language> tried = new HashSet<>();

    ConfinedToolchains(Path workDirectory, IOBiConsumer<Code.Sources, Confinement> buildAndRun) {
        this.workDirectory = workDirectory;
        this.buildAndRun = buildAndRun;
    }

    synchronized void requireWorking(Language language, Confinement confinement) throws IOException {
        if (tried.contains(language) || needsMain(language)) {
            return;
        }
        Path file = Files.createTempFile(workDirectory, "empty", "");
        Code.Sources empty =
                Code.Sources.ofFile(file, "empty." + language.extensions().get(0), language);
        Optional<String> confined = failureOf(empty, confinement);
        if (confined.isPresent() && isSandboxesFault(confined.get(), failureOf(empty, Confinement.NONE))) {
            throw new JudgeException(
                    language.name() + " does not work in the sandbox (" + ProgramOutput.firstLine(confined.get()) + ")",
                    ui -> "name the folders that it needs with " + ui.flag(Option.SANDBOX_PATHS));
        }
        tried.add(language);
    }

    /** Where an empty source is no program, both fail. Then it counts if only the confined one misses a file that exists. */
    private static boolean isSandboxesFault(String confined, Optional<String> unconfined) {
        return unconfined.isEmpty()
                || confined.lines()
                        .filter(line -> MISSING.matcher(line).find())
                        .flatMap(line -> NamedPaths.in(List.of(line)).stream())
                        .anyMatch(path -> !unconfined.get().contains(path.toString()));
    }

    /** The built-in toolchains whose programs need a main are known to the judge, and need no trial. */
    private static boolean needsMain(Language language) {
        return language.run().isEmpty()
                || (BuiltInLanguages.compilesAsBuiltIn(language)
                        && language.run().stream().noneMatch(word -> word.matches("\\$\\{(source|main)}")));
    }

    private Optional<String> failureOf(Code.Sources sources, Confinement confinement) throws IOException {
        try {
            buildAndRun.accept(sources, confinement);
            return Optional.empty();
        } catch (CompileException e) {
            return Optional.of("" + e.getMessage());
        } catch (JudgeException e) {
            return Optional.of(e.diagnostic(FrontEnd.LIBRARY).message());
        }
    }
}
