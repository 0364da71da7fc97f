package io.gridjudge.judge.engine.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** Finds programs on this machine. */
public final class Executables {
    public static Optional<Path> at(Path path) {
        return at(path, SystemUtils.IS_OS_WINDOWS);
    }

    /** Windows starts a file by its extension. One without, such as kotlinc beside kotlinc.bat, is a script for other systems. */
    static Optional<Path> at(Path path, boolean isWindows) {
        boolean isWhole = !isWindows || path.toString().matches("(?is).*\\.(exe|com|cmd|bat)");
        Stream<String> endings = isWhole ? Stream.of("") : Stream.of(".exe", ".com", ".cmd", ".bat");
        Stream<Path> files = endings.map(ending -> Path.of(path + ending)).filter(Files::isRegularFile);
        return files.filter(Files::isExecutable).findFirst().map(Path::toAbsolutePath);
    }

    public static Optional<Path> named(String name) {
        if (Path.of(name).getParent() != null) {
            return at(Path.of(name));
        }
        // Windows calls it Path, and only this way of asking ignores the case.
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .flatMap(folder -> at(new File(folder, name).toPath()).stream())
                .findFirst();
    }
}
