package io.gridjudge.judge.problem;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A validator, a checker, an interactor or a generator. Its own arguments come before those of each call. */
public record AuxiliaryProgram(String name, Code code, List<String> arguments, Convention convention) {
    public static final String SEED = "${seed}";
    public static final String SIZE = "${size}";

    /** How a program is called, and what its exit status means. */
    public enum Convention {
        /** That of the package format: 42 accepts, and 43 rejects. */
        ICPC,
        /** 0 accepts, and an output is passed as a file. */
        TESTLIB
    }

    public boolean isCalled(String given) {
        return given.equals(name) || given.equals(FilenameUtils.removeExtension(name));
    }

    /** For messages. */
    public String commandLine() {
        return (name + " " + String.join(" ", arguments)).strip();
    }

    public AuxiliaryProgram withArguments(List<String> others) {
        return new AuxiliaryProgram(name, code, others, convention);
    }

    /** Returns a generator with all its arguments. Seed and size come last, unless the arguments have a place for either. */
    public AuxiliaryProgram drawing(long seed, int size) {
        boolean hasPlaces = arguments.stream().anyMatch(word -> word.contains(SEED) || word.contains(SIZE));
        Stream<String> words = Stream.concat(arguments.stream(), hasPlaces ? Stream.empty() : Stream.of(SEED, SIZE));
        return withArguments(words.map(word -> word.replace(SEED, "" + seed).replace(SIZE, "" + size))
                .toList());
    }
}
