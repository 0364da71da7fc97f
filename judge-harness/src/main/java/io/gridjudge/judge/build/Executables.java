package io.gridjudge.judge.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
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
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
                .flatMap(folder -> at(new File(folder, name).toPath()).stream())
                .findFirst();
    }

    static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }
}
