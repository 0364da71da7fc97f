package io.gridjudge.judge.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs on this machine. */
final class Executables {
    private Executables() {}

    static Optional<Path> at(Path path) {
        return Stream.of(path, Path.of(path + ".exe"))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(Path::toAbsolutePath);
    }

    /** Takes a path, or a name to look up on the PATH. */
    static Optional<Path> named(String name) {
        if (Path.of(name).getParent() != null) {
            return at(Path.of(name));
        }
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> at(new File(folder, name).toPath()).stream())
                .findFirst();
    }
}
