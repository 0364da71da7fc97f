package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Expectation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code solutions} of a {@code judge.yaml}, and puts them before the folder's own source files. */
public final class SolutionEntries {
    private static final List<String> KEYS = List.of("main", "class", "source", "name", "strategies", "args", "expect");

    private final FormatVersion version;
    private final CodeReader code;
    private final ProgramEntries entries;
    private final List<Solution> submissions = new ArrayList<>();

    private final Map<String, Solution> solutions = new LinkedHashMap<>();
    private final Map<String, Yaml> entryByName = new LinkedHashMap<>();

    public SolutionEntries(FormatVersion version, CodeReader code, ProgramEntries entries) {
        this.version = version;
        this.code = code;
        this.entries = entries;
    }

    public List<Solution> read(Yaml judge, List<Solution> found) {
        submissions.addAll(found);
        judge.get("solutions").map(Yaml::items).orElse(List.of()).forEach(this::readEntry);
        for (Solution submission : submissions) {
            String message = "two solutions are named \"" + submission.name() + "\"";
            Yaml clash = entryByName.get(submission.name());
            if (clash != null) {
                throw clash.error(message, "give one of them another name");
            }
            if (solutions.put(submission.name(), submission) != null) {
                throw new JudgeException(message, "rename one of the files").at(code.problem());
            }
        }
        return List.copyOf(solutions.values());
    }

    private void readEntry(Yaml entry) {
        entry.requireKeys(KEYS);
        if (entry.get("class").isPresent()
                || (entry.get("main", "source").isEmpty() && !code.method().isEmpty())) {
            readMethods(entry);
            return;
        }
        Optional<Yaml> main = entry.get("main");
        Optional<Yaml> source = entry.get("source");
        entry.require(
                main.isEmpty() != source.isEmpty(), "", "give this entry either main (a class) or source (a file)");
        Solution plain = main.map(this::mainClass).orElseGet(() -> sourceFile(source.orElseThrow()));
        Optional<Yaml> strategies = entry.get("strategies");
        Optional<String> name = entry.get("name").map(Yaml::text);
        List<String> names = new ArrayList<>();
        if (strategies.isEmpty()) {
            names.add(add(entry, name.orElse(plain.name()), plain, null));
        } else {
            entry.require(name.isEmpty(), "each strategy is named after its class", "remove name or strategies");
            String args = String.join(" ", entry.get("args").map(Yaml::words).orElse(List.of()));
            boolean isPassed = args.contains("${strategy}");
            entry.require(isPassed, "every strategy would run the same command", "pass \"${strategy}\" in args");
            for (String provider : entries.providers(strategies.get())) {
                names.add(add(entry, ProgramEntries.simpleName(provider), plain, provider));
            }
        }
        entry.get("expect").filter(Yaml::isMap).ifPresent(byName -> byName.requireKeys(names));
    }

    /** An entry names one class with the method, or an interface that stands for all its implementations. */
    private void readMethods(Yaml entry) {
        entry.require(
                !code.method().isEmpty(), "class needs a method to call", "add \"method:\" with its name, or use main");
        entry.require(
                Stream.of("class", "strategies", "main", "source")
                                .filter(key -> entry.get(key).isPresent())
                                .count()
                        == 1,
                "",
                "give this entry one of class, strategies, main and source");
        Yaml given = entry.get("class", "strategies").orElseThrow();
        Optional<String> name = entry.get("name").map(Yaml::text);
        boolean isOne = entry.get("class").isPresent();
        entry.require(isOne || name.isEmpty(), "each strategy is named after its class", "remove name or strategies");
        List<String> classes = isOne ? List.of(given.text()) : entries.implementations(given);
        List<String> simpleNames =
                classes.stream().map(ProgramEntries::simpleName).toList();
        List<String> names = new ArrayList<>();
        for (String type : classes) {
            String simple = ProgramEntries.simpleName(type);
            String own = name.orElse(Collections.frequency(simpleNames, simple) > 1 ? type : simple);
            names.add(add(
                    entry,
                    own,
                    version.solution(own, entries.methodOf(type, code.method(), given), Solution.ACCEPTED),
                    null));
        }
        entry.get("expect").filter(Yaml::isMap).ifPresent(byName -> byName.requireKeys(names));
    }

    private Solution mainClass(Yaml main) {
        return version.solution(ProgramEntries.simpleName(main.text()), entries.mainClass(main), Solution.ACCEPTED);
    }

    private Solution sourceFile(Yaml source) {
        Path file = entries.sourceFile(source);
        // An entry for a file that was found anyway adds to it, so that the file is not judged twice.
        for (Solution found : submissions) {
            if (found.code() instanceof Code.Sources own && own.location().equals(file)) {
                submissions.remove(found);
                return found;
            }
        }
        try {
            return version.solution(
                    Folders.name(file), code.withHelpers(code.solution(file, null, null)), Solution.ACCEPTED);
        } catch (CodeReader.UnrunnableException e) {
            throw source.error(Folders.name(file) + ": " + e.reason, e.remedy);
        }
    }

    private String add(Yaml entry, String name, Solution plain, @Nullable String strategy) {
        Solution expected = entry.get("expect")
                .flatMap(expect -> expect.isMap() ? expect.get(name) : Optional.of(expect))
                .map(expect -> version.solution(name, plain.code(), expectation(expect)))
                .orElse(plain);
        boolean isNew = entryByName.put(name, entry) == null;
        entry.require(isNew, "two solutions are named \"" + name + "\"", "give one of them another name");
        List<String> arguments = entries.arguments(entry, strategy);
        solutions.put(name, new Solution(name, plain.code(), arguments, expected.expectation(), expected.bounds()));
        return name;
    }

    private Expectation expectation(Yaml given) {
        String name = given.text();
        String message = "unknown expectation \"" + name + "\"";
        return version.expectation(name).orElseThrow(() -> given.error(message, version.suggestExpectation(name)));
    }
}
