package io.gridjudge.judge.problem;

import org.jspecify.annotations.Nullable;

/** The files that solutions use in place of standard input and output, in their working directory. */
public record IoFiles(@Nullable String inputFile, @Nullable String outputFile) {
    public static final IoFiles STANDARD = new IoFiles(null, null);
}
