package io.gridjudge.judge.problem;

import org.jspecify.annotations.Nullable;

/** The files that solutions use in place of standard input and output, in their working directory. */
public record Streams(@Nullable String inputFile, @Nullable String outputFile) {
    static final Streams STANDARD = new Streams(null, null);

    Streams overriddenBy(Yaml judge) {
        return new Streams(
                judge.get("input_file").map(Streams::fileName).orElse(inputFile),
                judge.get("output_file").map(Streams::fileName).orElse(outputFile));
    }

    private static String fileName(Yaml given) {
        if (!given.text().matches("(?!\\.\\.?$)[^/\\\\:\\p{Cntrl}]+")) {
            throw given.error(
                    "\"" + given.text() + "\" is no plain file name; give one without a folder, such as milk.in");
        }
        return given.text();
    }
}
