package io.gridjudge.judge.cache;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.process.HelperPool;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.Digests;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** Digests of all that a result depends on, by content. Each file is read once. */
public final class CacheKeys {
    private final IOFunction<Language, List<Path>> toolchains;
    private final Meter meter;
    private final Map<Path, String> byFile = new ConcurrentHashMap<>();
    private final Map<Map<Path, Path>, String> byShared = new ConcurrentHashMap<>();
    private final Map<Language, String> byLanguage = new ConcurrentHashMap<>();

    public CacheKeys(IOFunction<Language, List<Path>> toolchains, Meter meter) {
        this.toolchains = toolchains;
        this.meter = meter;
    }

    public String ofRun(Problem problem, Solution solution, TestCase test, ProcessSpec.Caps caps) {
        ValidationConfig validation = problem.validation();
        CaseSettings settings = test.settings();
        List<?> program = List.of(of(solution.code()), ofArguments(solution.arguments()), solution.requiredMessages());
        List<?> conditions = List.of(meter, problem.limitsFor(solution), caps, problem.ioFiles(), of(test));
        List<?> answer = List.of(of(test.answer()), ofArguments(settings.forOutputValidator()));
        List<?> validators =
                validation.outputValidators().stream().map(this::of).toList();
        List<?> checks = List.of(
                settings.outputValidatorName(), validation.interactive(), validation.passes(), validation.limits());
        List<?> scoring =
                List.of(problem.data().scoring() != null, problem.data().scoringOf(test));
        return digest(List.of("run", program, conditions, answer, validators, checks, scoring));
    }

    public String ofValidation(Problem problem, TestCase test, boolean asSaved) {
        List<String> validators = problem.validation().inputValidators().stream()
                .map(validator -> of(validator) + ofArguments(test.settings().forInputValidator(validator)))
                .toList();
        return digest(List.of("validation", validators, of(test), asSaved));
    }

    public String ofBuild(Problem problem, Solution solution) {
        return digest(List.of(
                "build", of(solution.code()), String.valueOf(problem.limits().codeBytes())));
    }

    private String of(Code code) {
        List<Object> parts = new ArrayList<>(List.of(of(HelperPool.locationOf(CacheKeys.class)), of(code.language())));
        if (code instanceof Code.Sources sources) {
            parts.addAll(List.of(of(sources.files()), String.valueOf(sources.entry()), sources.constants()));
            parts.add(byShared.computeIfAbsent(sources.shared(), this::of));
        } else if (code instanceof Code.MainClass main) {
            parts.addAll(List.of(main.name(), ofAll(main.classPath())));
        }
        return digest(parts);
    }

    private String of(Map<?, Path> files) {
        return digest(files.entrySet().stream()
                .map(file -> file.getKey() + "=" + of(file.getValue()))
                .toList());
    }

    private String of(AuxiliaryProgram auxiliary) {
        return of(auxiliary.code()) + ofArguments(auxiliary.arguments());
    }

    private String of(TestCase test) {
        Path files = test.files();
        String arguments = ofArguments(test.settings().forSolution());
        return of(test.input()) + (files == null ? "" : of(files)) + arguments;
    }

    private String of(Language language) {
        return language + byLanguage.computeIfAbsent(language, absent -> ofAll(Uncheck.apply(toolchains, language)));
    }

    private String ofAll(List<Path> paths) {
        return digest(paths.stream().map(this::of).toList());
    }

    /** An argument that names a file, such as a dictionary, stands for its content. */
    private String ofArguments(List<String> arguments) {
        Stream<File> named = arguments.stream().map(word -> new File(word.replaceFirst("^-[\\w.-]+=", "")));
        Stream<File> files = named.filter(file -> file.isAbsolute() && file.getParent() != null && file.exists());
        return digest(arguments) + ofAll(files.map(File::toPath).toList());
    }

    private String of(Path path) {
        return byFile.computeIfAbsent(path, absent -> {
            if (!Files.isDirectory(path)) {
                return Files.isRegularFile(path) ? Digests.of(path) : "absent";
            }
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                return digest(files.filter(Files::isRegularFile)
                        .sorted()
                        .map(file -> path.relativize(file) + "=" + Digests.of(file))
                        .toList());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static String digest(List<?> parts) {
        return Digests.of(parts.stream().map(String::valueOf).collect(Collectors.joining("\0")));
    }

    /** Digests a problem's cases and sources alike on every machine. Built classes may differ, and are left out. */
    public static String ofContent(Problem problem) {
        List<Path> files = new ArrayList<>();
        problem.cases().forEach(test -> files.addAll(List.of(test.input(), test.answer())));
        List<Code> programs = new ArrayList<>();
        problem.solutions().forEach(solution -> programs.add(solution.code()));
        problem.validation().outputValidators().forEach(validator -> programs.add(validator.code()));
        programs.forEach(code ->
                files.addAll(code instanceof Code.Sources own ? own.files().values() : List.of()));
        return Digests.of(files.stream().map(Digests::of).collect(Collectors.joining()));
    }
}
