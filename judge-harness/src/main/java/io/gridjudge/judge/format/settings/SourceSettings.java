package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.ProblemSource;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads {@code sources} and {@code sourcepath} from the {@code judge.yaml} of the problems directory. */
public final class SourceSettings {
    public static final List<String> KEYS = List.of("sources", "sourcepath");

    private SourceSettings() {}

    /** What the judge was told comes first. */
    public static ProblemSource applyTo(ProblemSource given) {
        Yaml file;
        try {
            file = Yaml.read(given.directory().resolve("judge.yaml"));
            file.entries();
        } catch (JudgeException reportedWhenTheProblemsAreRead) {
            return given;
        }
        Stream<Path> folders = list(file, "sourcepath").stream()
                .map(path -> given.baseDirectory().resolve(path).normalize());
        return new ProblemSource(
                given.directory(),
                given.project(),
                given.baseDirectory(),
                given.sources().isEmpty() ? list(file, "sources") : given.sources(),
                given.sourcepath().isEmpty()
                        ? file.section("sourcepath").blamedFor(folders::toList)
                        : given.sourcepath(),
                given.languages(),
                given.sandbox(),
                given.frontEnd());
    }

    /** A path may hold spaces, so one value is split at commas, as the option is. */
    static List<String> list(Yaml file, String key) {
        return file.get(key).stream()
                .flatMap(value -> value.isScalar()
                        ? Stream.of(value.text().split(","))
                        : value.items().stream().map(Yaml::text))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
