package io.gridjudge.judge;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cases that {@link Judge#add} is to add. Without an input or seeds, they are the starter set of the problem's spec. */
public final class AddRequest {
    private @Nullable Path input;
    private @Nullable Path answer;
    private @Nullable String seeds;
    private @Nullable Integer size;
    private String generators = "";
    private @Nullable String reference;
    private @Nullable String caseName;

    /** Sets the input: a file, or a folder of them. */
    public AddRequest input(Path path) {
        input = path.toAbsolutePath();
        return this;
    }

    /** Sets the known answer to the one input. By default the accepted solutions have to agree on it. */
    public AddRequest answer(Path file) {
        answer = file.toAbsolutePath();
        return this;
    }

    /** Sets the seeds for the generators, as in {@code 1..20} or {@code 3,7}. */
    public AddRequest seeds(String list) {
        seeds = list;
        return this;
    }

    /** Sets the size for the generators, from 1 to 100. By default each seed has its own. */
    public AddRequest size(int size) {
        this.size = Option.SIZE.requireWithin(size, 1, 100);
        return this;
    }

    /** Narrows the generators that take turns, by comma-separated globs. */
    public AddRequest generators(String globs) {
        generators = globs;
        return this;
    }

    /** Sets the solution to trust where they disagree. */
    public AddRequest reference(String solution) {
        reference = solution;
        return this;
    }

    /** Sets the case's name, as in {@code secret/my-case}; for several cases, the start of their names. */
    public AddRequest caseName(String name) {
        caseName = name;
        return this;
    }

    public Optional<Path> input() {
        return Optional.ofNullable(input);
    }

    public Optional<Path> answer() {
        return Optional.ofNullable(answer);
    }

    public Optional<String> seeds() {
        return Optional.ofNullable(seeds);
    }

    public Optional<Integer> size() {
        return Optional.ofNullable(size);
    }

    public String generators() {
        return generators;
    }

    public Optional<String> reference() {
        return Optional.ofNullable(reference);
    }

    public Optional<String> caseName() {
        return Optional.ofNullable(caseName);
    }
}
