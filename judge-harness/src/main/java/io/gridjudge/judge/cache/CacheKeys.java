package io.gridjudge.judge.cache;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.build.ProgramBuilder;
import io.gridjudge.judge.execution.Workers;
import io.gridjudge.judge.format.OutsideSources;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.Digests;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Digests of all that a result depends on, by content. Each file is read once. */
public final class CacheKeys {
    private final ProgramBuilder programs;
    private final Workers workers;
    private final Meter meter;
    private final Map<Path, String> byFile = new ConcurrentHashMap<>();
    private final Map<Path, String> bySourcePath = new ConcurrentHashMap<>();
    private final Map<Language, String> byLanguage = new ConcurrentHashMap<>();

    public CacheKeys(ProgramBuilder programs, Workers workers, Meter meter) {
        this.programs = programs;
        this.workers = workers;
        this.meter = meter;
    }

    public String ofRun(Problem problem, Solution solution, TestCase test, ProcessSpec.Caps caps) {
        ValidationConfig validation = problem.validation();
        return digest(List.of(
                "run",
                meter,
                of(solution.code()),
                ofArguments(solution.arguments()),
                problem.limitsFor(solution),
                caps,
                problem.ioFiles(),
                of(test),
                of(test.answer()),
                ofArguments(test.settings().forOutputValidator()),
                validation.outputValidators().stream().map(this::of).toList(),
                test.settings().outputValidatorName(),
                solution.expectation().messages(),
                validation.interactive(),
                validation.passes(),
                validation.limits(),
                problem.data().scoring() != null,
                problem.data().scoringOf(test)));
    }

    public String ofValidation(AuxiliaryProgram validator, TestCase test) {
        return digest(List.of(
                "validation",
                of(validator),
                of(test),
                ofArguments(test.settings().forInputValidator(validator))));
    }

    public String of(Code code) {
        Object content = code instanceof Code.Sources sources
                ? List.of(
                        sources.files().entrySet().stream()
                                .map(file -> file.getKey() + "=" + of(file.getValue()))
                                .toList(),
                        String.valueOf(sources.entry()),
                        sources.constants(),
                        sources.sourcePath().stream().map(this::ofSourcePath).toList())
                : List.of(
                        ((Code.MainClass) code).name(),
                        ((Code.MainClass) code)
                                .classPath().stream().map(this::of).toList());
        return digest(List.of("code", of(judgeItself()), of(code.language()), content));
    }

    private String of(AuxiliaryProgram auxiliary) {
        return of(auxiliary.code()) + ofArguments(auxiliary.arguments());
    }

    private String of(TestCase test) {
        Path files = test.files();
        return of(test.input())
                + (files == null ? "" : of(files))
                + ofArguments(test.settings().forSolution());
    }

    private String of(Language language) {
        return byLanguage.computeIfAbsent(language, absent -> {
            try {
                return language + ""
                        + workers.besideOthers(() -> programs.toolchain(language)).stream()
                                .map(this::of)
                                .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** An argument that names a file, such as a dictionary, stands for its content. */
    private String ofArguments(List<String> arguments) {
        return digest(arguments.stream()
                .map(argument -> {
                    File file = new File(argument.replaceFirst("^-[\\w.-]+=", ""));
                    return argument + "="
                            + (file.isAbsolute() && file.getParent() != null && file.exists() ? of(file.toPath()) : "");
                })
                .toList());
    }

    private String ofSourcePath(Path folder) {
        return bySourcePath.computeIfAbsent(
                folder, absent -> ofFiles(folder, OutsideSources.javaFiles(folder).stream()));
    }

    private String of(Path path) {
        return byFile.computeIfAbsent(path, absent -> {
            if (!Files.isDirectory(path)) {
                return Files.isRegularFile(path) ? Digests.of(path) : "absent";
            }
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                return ofFiles(path, files.filter(Files::isRegularFile).sorted());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static String ofFiles(Path folder, Stream<Path> files) {
        return digest(files.map(file -> folder.relativize(file) + "=" + Digests.of(file))
                .toList());
    }

    private static Path judgeItself() {
        return FileUtils.toFile(
                        CacheKeys.class.getProtectionDomain().getCodeSource().getLocation())
                .toPath();
    }

    private static String digest(List<?> parts) {
        return Digests.of(parts.stream().map(String::valueOf).collect(Collectors.joining("\0")));
    }
}
