package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.solutions.OutsideSources;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A clone of the archive testcase.ac, whose problems lie in {@code testcase/TYPE/ID}. */
record TestcaseArchive(Path root) {
    private static final String PROBLEMS = "testcase";
    private static final String USUAL_TYPE = "boj";

    /** Takes the clone, its folder of problems, or that of BOJ's. */
    static Optional<TestcaseArchive> at(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        Path root = whole.endsWith(PROBLEMS)
                ? whole.resolve("..")
                : whole.endsWith(Path.of(PROBLEMS, USUAL_TYPE)) ? whole.resolve("../..") : whole;
        boolean isOne = Stream.of(USUAL_TYPE, "FORMAT.md", "FORMAT.en.md")
                .map(root.resolve(PROBLEMS)::resolve)
                .anyMatch(Files::exists);
        return Optional.of(new TestcaseArchive(root.normalize())).filter(archive -> isOne);
    }

    /** Returns the one that a problem's folder lies in. */
    static Optional<TestcaseArchive> around(Path problem) {
        return Stream.iterate(problem.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .filter(above -> above.endsWith(PROBLEMS))
                .findFirst()
                .map(problems -> new TestcaseArchive(problems.resolveSibling("")));
    }

    /** Takes a path below {@code testcase/}, or any name that ends in a number of BOJ. */
    Optional<Path> folderOf(String name) {
        Path problems = root.resolve(PROBLEMS);
        return Stream.of(
                        problems.resolve(name),
                        problems.resolve(USUAL_TYPE).resolve(OutsideSources.key(FilenameUtils.getName(name))))
                .filter(folder -> Folders.entries(folder).stream()
                        .anyMatch(file -> Folders.name(file).matches(TestcaseProblem.SIGNS)))
                .findFirst();
    }

    String nameOf(Path problem) {
        return Names.below(root.resolve(PROBLEMS), problem.toAbsolutePath().normalize())
                .replaceFirst("^" + USUAL_TYPE + "/", "");
    }

    /** What an import copies is quoted in reports, so no link may lead out of the archive. */
    Optional<Path> file(String path) {
        Path file = root.resolve(path);
        return Optional.of(file).filter(found -> Files.isRegularFile(file) && holds(file));
    }

    boolean holds(Path path) {
        return FileTrees.realPath(path).startsWith(FileTrees.realPath(root));
    }
}
