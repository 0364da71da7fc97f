package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Expectation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code solutions} of a {@code judge.yaml}, and puts them before the folder's own source files. */
final class SolutionEntries {
    private static final List<String> KEYS = List.of("main", "source", "name", "strategies", "args", "expect");

    private final FormatVersion version;
    private final CodeReader code;
    private final ProgramEntries entries;
    private final List<Solution> submissions;
    private final List<String> warnings;
    private final Map<String, Solution> solutions = new LinkedHashMap<>();
    private final Map<String, Yaml> entryByName = new LinkedHashMap<>();

    SolutionEntries(
            FormatVersion version,
            CodeReader code,
            ProgramEntries entries,
            List<Solution> submissions,
            List<String> warnings) {
        this.version = version;
        this.code = code;
        this.entries = entries;
        this.submissions = new ArrayList<>(submissions);
        this.warnings = warnings;
    }

    List<Solution> read(Yaml judge) {
        judge.get("solutions").map(Yaml::items).orElse(List.of()).forEach(this::readEntry);
        for (Solution submission : submissions) {
            Yaml clash = entryByName.get(submission.name());
            if (clash != null) {
                throw twoOfOneName(clash, submission.name());
            }
            if (solutions.put(submission.name(), submission) != null) {
                throw new BrokenProblemException(
                        code.problem(),
                        "two solutions are named \"" + submission.name() + "\"; rename one of the files");
            }
        }
        return List.copyOf(solutions.values());
    }

    private void readEntry(Yaml entry) {
        entry.requireKeys(KEYS);
        Optional<Yaml> main = entry.get("main");
        Optional<Yaml> source = entry.get("source");
        if (main.isPresent() == source.isPresent()) {
            throw entry.error("give this entry either main (a class) or source (a file)");
        }
        Solution plain = main.isPresent()
                ? version.solution(
                        ProgramEntries.simpleName(main.get().text()),
                        entries.mainClass(main.get()),
                        Expectation.ACCEPTED)
                : sourceFile(source.get());
        Optional<Yaml> strategies = entry.get("strategies");
        List<String> names = new ArrayList<>();
        if (strategies.isEmpty()) {
            names.add(add(entry, entry.get("name").map(Yaml::text).orElse(plain.name()), plain, null));
        } else if (entry.get("name").isPresent()) {
            throw entry.error("each strategy is named after its class; remove name or strategies");
        } else if (entry.get("args")
                .filter(args -> String.join(" ", args.words()).contains("${strategy}"))
                .isEmpty()) {
            throw entry.error("every strategy would run the same command; pass \"${strategy}\" in args");
        } else {
            for (String provider : entries.providers(strategies.get())) {
                names.add(add(entry, ProgramEntries.simpleName(provider), plain, provider));
            }
        }
        entry.get("expect").filter(Yaml::isMap).ifPresent(byName -> byName.requireKeys(names));
    }

    private Solution sourceFile(Yaml source) {
        Path file = entries.sourceFile(source, warnings);
        // An entry for a file that was found anyway adds to it, so that the file is not judged twice.
        Optional<Solution> own = submissions.stream()
                .filter(found -> found.code() instanceof Code.Sources sources
                        && sources.location().equals(file))
                .findFirst();
        own.ifPresent(submissions::remove);
        try {
            return own.isPresent()
                    ? own.get()
                    : version.solution(Folders.name(file), code.solution(file), Expectation.ACCEPTED);
        } catch (CodeReader.UnrunnableException e) {
            throw source.error(Folders.name(file) + ": " + e.getMessage());
        }
    }

    private String add(Yaml entry, String name, Solution plain, @Nullable String strategy) {
        Solution expected = entry.get("expect")
                .flatMap(expect -> expect.isMap() ? expect.get(name) : Optional.of(expect))
                .map(expect -> version.solution(name, plain.code(), expectation(expect)))
                .orElse(plain);
        if (entryByName.put(name, entry) != null) {
            throw twoOfOneName(entry, name);
        }
        solutions.put(
                name,
                new Solution(
                        name,
                        plain.code(),
                        entries.arguments(entry, strategy),
                        expected.expectation(),
                        expected.bounds()));
        return name;
    }

    private static BrokenProblemException twoOfOneName(Yaml entry, String name) {
        return entry.error("two solutions are named \"" + name + "\"; give one of them another name");
    }

    private Expectation expectation(Yaml name) {
        return version.expectation(name.text())
                .orElseThrow(() -> name.error(
                        "unknown expectation \"" + name.text() + "\"; " + version.suggestExpectation(name.text())));
    }
}
