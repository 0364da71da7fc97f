package io.gridjudge.judge.engine.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs on this machine. */
public final class Executables {
    public static Optional<Path> at(Path path) {
        Stream<Path> files = Stream.of(path, Path.of(path + ".exe")).filter(Files::isRegularFile);
        return files.filter(Files::isExecutable).findFirst().map(Path::toAbsolutePath);
    }

    public static Optional<Path> named(String name) {
        if (Path.of(name).getParent() != null) {
            return at(Path.of(name));
        }
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> at(new File(folder, name).toPath()).stream())
                .findFirst();
    }
}
