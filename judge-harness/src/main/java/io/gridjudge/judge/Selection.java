package io.gridjudge.judge;

import io.gridjudge.judge.problem.Shard;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which runs to make; by default all. Names are chosen by comma-separated globs, in which {@code *} is any text, {@code ?}
 * one character, and a backslash escapes. A folder's name takes all below it, and a glob that matches nothing is an error.
 * One that starts with {@code !} leaves out what it matches.
 */
public final class Selection {
    private String problems = "";
    private String solutions = "";
    private String cases = "";
    private @Nullable Path solutionFile;
    private @Nullable String shard;
    private boolean failFast;
    private boolean incremental;

    /** Narrows it to these problems. */
    public Selection problems(String globs) {
        problems = globs;
        return this;
    }

    /** Narrows it to these solutions. */
    public Selection solutions(String globs) {
        solutions = globs;
        return this;
    }

    /** Narrows it to the solution that is this file or folder, or holds this file, and to its problem. */
    public Selection solutionFile(Path file) {
        solutionFile = file.toAbsolutePath().normalize();
        return this;
    }

    /** Narrows it to these cases. */
    public Selection cases(String globs) {
        cases = globs;
        return this;
    }

    /** Has {@code verify} make only one machine's share of the runs, as in {@code 2/4}. */
    public Selection shard(String share) {
        shard = Shard.parse(share).toString();
        return this;
    }

    /** Has {@code verify} start no more runs after an unexpected verdict. */
    public Selection failFast(boolean failFast) {
        this.failFast = failFast;
        return this;
    }

    /** Has {@code verify} reuse an earlier result where nothing that it is known to depend on has changed. */
    public Selection incremental(boolean incremental) {
        this.incremental = incremental;
        return this;
    }

    public String problems() {
        return problems;
    }

    public String solutions() {
        return solutions;
    }

    public Optional<Path> solutionFile() {
        return Optional.ofNullable(solutionFile);
    }

    public String cases() {
        return cases;
    }

    public Optional<String> shard() {
        return Optional.ofNullable(shard);
    }

    public boolean failFast() {
        return failFast;
    }

    public boolean incremental() {
        return incremental;
    }
}
