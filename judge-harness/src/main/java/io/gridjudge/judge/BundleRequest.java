package io.gridjudge.judge;

import io.gridjudge.judge.goal.bundle.Bundler;
import java.nio.file.Path;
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

    Bundler.Settings settings() {
        return new Bundler.Settings(directory, output);
    }
}
