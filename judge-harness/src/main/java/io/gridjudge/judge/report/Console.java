package io.gridjudge.judge.report;

import io.gridjudge.judge.text.ControlChars;

/** Where lines for people go. */
public interface Console {
    void info(String line);

    void warn(String line);

    void error(String line);

    boolean showsColour();

    /** Shows text from a program or a file as an error, with all lines but the first indented. */
    default void errorBlock(String text) {
        ControlChars.escapeLines(text).replace("\n", "\n  ").lines().forEach(this::error);
    }
}
