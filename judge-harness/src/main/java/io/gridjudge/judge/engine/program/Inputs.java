package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.engine.sandbox.Confinement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a program depends on beside its sources, as its toolchain declares it. The cache hashes these, the sandbox shows
 * them, and a watch follows what the cache has read.
 *
 * @param installed tools that are not edited but installed, and are too large to hash in every call
 * @param commands words that may name tools and scripts, which may name others
 * @param options words that may name files
 * @param files further files and folders, such as a class path
 * @param scripts those of its own files that are commands. Their author is not trusted, so the sandbox does not follow them
 */
public record Inputs(
        List<Path> installed, List<String> commands, List<String> options, List<Path> files, List<Path> scripts) {
    public List<List<?>> all() {
        return List.of(installed, commands, options, files, scripts);
    }

    /** A folder is left out, since a program runs from a copy of its classes. */
    public Confinement visibleIn(Confinement confinement) {
        List<String> words = Stream.of(installed, commands, options)
                .flatMap(List::stream)
                .map(String::valueOf)
                .toList();
        return confinement
                .running(words)
                .reading(files.stream().filter(Files::isRegularFile).toList());
    }
}
