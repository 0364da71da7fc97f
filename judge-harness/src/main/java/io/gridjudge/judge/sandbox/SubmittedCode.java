package io.gridjudge.judge.sandbox;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The judge copies a solution's files with its own rights, so a link or an include must not lead it to a secret. */
final class SubmittedCode {
    private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp|hxx|inc|inl|ipp|tcc)");

    /** Leaves out links that lead out of the solution's folder, and helpers that are no source or are another solution. */
    static Code withoutSecrets(Code code, Problem problem) {
        if (!(code instanceof Code.Sources sources)) {
            return code;
        }
        Path location = PrivateFolders.real(sources.location());
        Map<String, Path> own = new TreeMap<>(sources.own());
        own.values()
                .removeIf(file -> Files.isDirectory(location)
                        && !PrivateFolders.real(file).startsWith(location));
        Map<String, Path> helpers = new TreeMap<>(sources.helpers());
        helpers.values().removeIf(file -> !isHelper(PrivateFolders.real(file), sources.language(), problem));
        return sources.withFiles(own, sources.included(), helpers, sources.shared());
    }

    private static boolean isHelper(Path file, Language language, Problem problem) {
        String name = "" + file.getFileName();
        return (language.claims(name) || HEADER.matcher(name).matches())
                && locationsIn(problem).map(PrivateFolders::real).noneMatch(file::startsWith);
    }

    static Stream<Path> locationsIn(Problem problem) {
        return problem.solutions().stream()
                .map(Solution::code)
                .flatMap(code -> code instanceof Code.Sources sources ? Stream.of(sources.location()) : Stream.empty());
    }
}
