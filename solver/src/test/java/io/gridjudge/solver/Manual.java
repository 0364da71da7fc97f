package io.gridjudge.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pages that have examples of the solver. */
public final class Manual {

    private Manual() {}

    public static Stream<String> blocks(String language) throws IOException {
        String pages = Files.readString(Path.of("../README.md")) + Files.readString(Path.of("../docs/solver.md"));
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(pages)
                .results()
                .map(block -> block.group(1));
    }
}
