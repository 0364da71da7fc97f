package io.gridjudge.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The build that {@code judge.yaml} takes classes and generated sources from. It is asked only when a problem needs it, and
 * may throw {@link JudgeException} rather than hand out what is stale.
 */
public interface Project {
    /** Returns a project that has been built already. */
    static Project of(List<Path> classPath, Path buildDirectory) {
        record Built(List<Path> classPath, Path buildDirectory) implements Project {}
        return new Built(classPath.stream().map(Path::toAbsolutePath).toList(), buildDirectory.toAbsolutePath());
    }

    /** Returns the absolute paths of the folders and jars in which classes are looked up. */
    List<Path> classPath();

    /** Returns the absolute path that <code>${build}</code> stands for. */
    Path buildDirectory();

    /** Returns the folders of the classes' Java sources, from which a profile quotes. */
    default List<Path> sourceDirectories() {
        return List.of();
    }

    /** Returns the files and folders to watch, if {@link #classPath} builds the project again after they have changed. */
    default List<Path> inputs() {
        return List.of();
    }

    /** Returns when the build began. A source in the build directory that is older may be stale, and is refused. */
    default Instant startTime() {
        return Instant.EPOCH;
    }

    /**
     * Builds an old revision, or returns nothing if it has no such project. By default it has no classes.
     *
     * @param locate gives for a path of the working tree its place among the revision's files
     */
    default Optional<Project> buildRevision(String revision, UnaryOperator<Path> locate) throws IOException {
        return Optional.of(of(List.of(), locate.apply(buildDirectory())));
    }
}
