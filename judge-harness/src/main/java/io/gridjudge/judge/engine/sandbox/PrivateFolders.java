package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.text.FileTrees;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The folders, by their real paths, that no confined program sees whole: the user's, the project's and the judge's own. */
record PrivateFolders(List<Path> all) {
    static PrivateFolders of(ProblemSource source, Path workDirectory) {
        Stream<Path> users = Stream.of(
                        System.getProperty("user.home"),
                        System.getenv("HOME"),
                        System.getProperty("java.io.tmpdir"),
                        "/tmp")
                .filter(Objects::nonNull)
                .map(Path::of);
        // A problem's folder may be a link to any place.
        Stream<Path> linked = Stream.ofNullable(source.directory().toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(Files::isSymbolicLink);

        Stream<Path> projects = Stream.of(source.directory(), source.baseDirectory(), workDirectory);
        return new PrivateFolders(Stream.of(users, linked, projects)
                .flatMap(paths -> paths)
                .filter(Files::isDirectory)
                .map(FileTrees::realPath)
                .filter(folder -> !Mounts.holdsSystem(folder))
                .distinct()
                .toList());
    }

    boolean oneLiesIn(Path path) {
        Path real = FileTrees.realPath(path);
        return all.stream().anyMatch(folder -> folder.startsWith(real));
    }
}
