package io.gridjudge.judge;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where {@link Judge#bundle} writes its file. */
public final class BundleRequest {
    private final Path directory;
    private @Nullable Path output;

    /** Takes the folder for {@code PROBLEM/Main.java}. An earlier bundle of that problem is removed, even if no new one is written. */
    public BundleRequest(Path directory) {
        this.directory = directory.toAbsolutePath().normalize();
    }

    /** Sets another file to write, or a folder for {@code Main.java}. */
    public BundleRequest output(Path path) {
        output = path.toAbsolutePath().normalize();
        return this;
    }

    public Path directory() {
        return directory;
    }

    public Optional<Path> output() {
        return Optional.ofNullable(output);
    }
}
