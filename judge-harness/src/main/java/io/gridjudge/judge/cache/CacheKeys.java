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
import io.gridjudge.judge.text.FileTrees;
import java.io.File;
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
import org.apache.commons.lang3.StringUtils;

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
        Stream<String> validators = validation.outputValidators().stream().map(this::of);
        List<?> checks = List.of(validators.toList(), settings.outputValidatorName(), validation.limits());
        List<?> kind = List.of(
                validation.interactive(), validation.maxPasses(), problem.data().scoring() != null);
        return digest(
                "run", program, conditions, answer, checks, kind, problem.data().scoringOf(test));
    }

    public String ofValidation(Problem problem, TestCase test, boolean asSaved) {
        List<String> validators = problem.validation().inputValidators().stream()
                .map(validator -> of(validator) + ofArguments(test.settings().forInputValidator(validator)))
                .toList();
        return digest("validation", validators, of(test), asSaved);
    }

    public String ofBuild(Problem problem, Solution solution) {
        return digest("build", of(solution.code()), "" + problem.limits().codeBytes());
    }

    private String of(Code code) {
        List<Object> parts = new ArrayList<>(List.of(of(HelperPool.locationOf(CacheKeys.class)), of(code.language())));
        if (code instanceof Code.Sources sources) {
            parts.addAll(List.of(of(sources.files()), String.valueOf(sources.entry()), sources.constants()));
            parts.add(byShared.computeIfAbsent(sources.shared(), this::of));
        } else if (code instanceof Code.MainClass main) {
            parts.addAll(List.of(main.name(), ofAll(main.classPath())));
        }
        return digest(parts.toArray());
    }

    private String of(Map<?, Path> files) {
        return digest(files.keySet().toArray()) + ofAll(List.copyOf(files.values()));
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
        return digest(paths.stream().map(this::of).toArray());
    }

    /** An argument that names a file, such as a dictionary, stands for its content. */
    private String ofArguments(List<String> arguments) {
        Stream<File> named = arguments.stream().map(word -> new File(word.replaceFirst("^-[\\w.-]+=", "")));
        Stream<File> files = named.filter(file -> file.isAbsolute() && file.getParent() != null && file.exists());
        return digest(arguments.toArray()) + ofAll(files.map(File::toPath).toList());
    }

    private String of(Path path) {
        return byFile.computeIfAbsent(path, absent -> {
            if (!Files.isDirectory(path)) {
                return Files.isRegularFile(path) ? Digests.of(path) : "absent";
            }
            Stream<Path> files = FileTrees.files(path, FileVisitOption.FOLLOW_LINKS).stream();
            return digest(files.map(file -> path.relativize(file) + "=" + Digests.of(file))
                    .toArray());
        });
    }

    private static String digest(Object... parts) {
        return Digests.of(StringUtils.join(parts, '\0'));
    }

    /** Digests a problem's cases and sources alike on every machine. Built classes may differ, and are left out. */
    public static String ofContent(Problem problem) {
        List<Path> files = new ArrayList<>();
        problem.cases().forEach(test -> files.addAll(List.of(test.input(), test.answer())));
        Stream<Code> validators =
                problem.validation().outputValidators().stream().map(AuxiliaryProgram::code);
        for (Code code : Stream.concat(problem.solutions().stream().map(Solution::code), validators)
                .toList()) {
            files.addAll(code instanceof Code.Sources own ? own.files().values() : List.of());
        }
        return Digests.of(files.stream().map(Digests::of).collect(Collectors.joining()));
    }
}
