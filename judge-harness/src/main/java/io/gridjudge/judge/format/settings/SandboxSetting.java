package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.NamedPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code sandbox}, and keeps a problem that asks for it by itself, as every import does, to its own files. */
public final class SandboxSetting {
    static final String KEY = "sandbox";

    // Every confined program sees these anyway.
    private static final List<String> SYSTEM_FOLDERS = List.of("/usr/bin", "/usr/lib", "/usr/include", "/bin", "/lib");

    private SandboxSetting() {}

    public static Optional<Sandbox> in(Yaml file) {
        return file.get(KEY)
                .map(given -> given.asBoolean()
                        .map(on -> on ? Sandbox.ON : Sandbox.OFF)
                        .orElseGet(() ->
                                Sandbox.valueOf(given.oneOf("auto", "on", "off").toUpperCase(Locale.ROOT))));
    }

    /** What the judge was told comes first, then "off" for all problems, and then the setting nearest to the problem. */
    public static Sandbox of(Sandbox asked, List<Yaml> sharedSettings, Yaml judge) {
        Optional<Sandbox> shared =
                sharedSettings.stream().flatMap(file -> in(file).stream()).findFirst();
        Sandbox nearest = in(judge).or(() -> shared).orElse(Sandbox.AUTO);
        return asked != Sandbox.AUTO ? asked : shared.equals(Optional.of(Sandbox.OFF)) ? Sandbox.OFF : nearest;
    }

    /**
     * The sandbox shows a program the files that the settings name. Those of an import are a stranger's too, and must not
     * name the user's files. A draft that the user has put directly in the folder may still include any header.
     */
    public static void requireOwnFilesOnly(Problem problem, Yaml judge) {
        if (problem.sandbox() != Sandbox.ON || !in(judge).equals(Optional.of(Sandbox.ON))) {
            return;
        }
        List<String> words = new ArrayList<>();
        List<Path> named = new ArrayList<>();
        judge.section("languages").scalars().forEach(value -> words.add(value.text()));
        judge.get("solutions").stream()
                .flatMap(list -> list.items().stream())
                .flatMap(entry -> entry.get("source").stream())
                .forEach(source -> named.add(problem.folder()
                        .resolve(source.text()
                                .replace("${problem}", "" + problem.folder())
                                .replace("${build}", ".."))));
        SourceSettings.list(judge, "sourcepath")
                .forEach(folder -> named.add(problem.folder().resolve(folder)));
        for (Solution solution : problem.solutions()) {
            words.addAll(solution.arguments());
            if (solution.code() instanceof Code.Sources sources
                    && sources.location().startsWith(problem.folder().resolve("submissions"))) {
                named.addAll(sources.helpers().values());
            }
        }
        problem.auxiliaries().forEach(program -> {
            words.addAll(program.arguments());
            if (program.code() instanceof Code.Sources sources) {
                Stream.of(sources.files(), sources.helpers()).forEach(files -> named.addAll(files.values()));
            }
        });
        TestData data = problem.data();
        Stream.of(
                        data.settingsByFolder().values().stream(),
                        data.cases().stream().map(TestCase::settings),
                        data.validatorTests().stream().map(test -> test.test().settings()))
                .flatMap(settings -> settings)
                .distinct()
                .forEach(settings -> words.addAll(settings.allArguments()));
        named.addAll(NamedPaths.in(words));

        Path folder = FileTrees.realPath(problem.folder());
        for (Path path : named) {
            Path real = FileTrees.realPath(path);
            if (!real.startsWith(folder) && SYSTEM_FOLDERS.stream().noneMatch(real::startsWith)) {
                throw judge.section(KEY)
                        .error(
                                "a problem with its own \"sandbox: on\" may use only its own files, and not " + real,
                                "copy that into the problem. If you trust the problem, move this line to the judge.yaml of the problems directory");
            }
        }
    }
}
