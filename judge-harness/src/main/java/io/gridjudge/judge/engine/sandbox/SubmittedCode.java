package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.FileTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The judge copies a solution's files with its own rights, so a link or an include must not lead it to a secret.
 *
 * @param barred folders into which the solution may not lead if it is itself a link
 */
record SubmittedCode(Code.Sources sources, Problem problem, List<Path> barred) {

    Code withoutSecrets() {
        Map<String, Path> own = new TreeMap<>(sources.own());
        own.values().removeIf(file -> !isOwn(FileTrees.realPath(file)));
        Map<String, Path> helpers = new TreeMap<>(sources.helpers());
        helpers.values().removeIf(file -> !isHelper(FileTrees.realPath(file)));
        return sources.withFiles(own, sources.included(), helpers, sources.shared());
    }

    /** A teacher may link to where a student's work lies. */
    private boolean isOwn(Path file) {
        Path location = sources.location();
        boolean isSoundLink = barred.stream().map(FileTrees::realPath).noneMatch(file::startsWith)
                && (Files.isDirectory(location) || sources.language().claims("" + file.getFileName()));
        return file.startsWith(FileTrees.realPath(location)) && (isSoundLink || !Files.isSymbolicLink(location));
    }

    private boolean isHelper(Path file) {
        String name = "" + file.getFileName();
        return (sources.language().claims(name) || SourceNames.isHeader(file))
                && locationsIn(problem).map(FileTrees::realPath).noneMatch(file::startsWith);
    }

    static Stream<Path> locationsIn(Problem problem) {
        return problem.solutions().stream()
                .map(Solution::code)
                .flatMap(code -> code instanceof Code.Sources sources ? Stream.of(sources.location()) : Stream.empty());
    }
}
