package io.gridjudge.solver.notation;

import java.text.Normalizer;

/** Tidies one line of a board or a word list. */
public final class LineText {
    private static final int QUOTED_LENGTH = 40;

    private LineText() {}

    public static String clean(String line) {
        String text = stripped(line);
        // A spreadsheet pads short rows, and empty ones, with separators.
        int end = text.length();
        while (end > 0 && isSeparator(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** A line with a tab is a spreadsheet's empty row. */
    public static boolean isBlank(String line) {
        return (line.isEmpty() || !Character.isLetter(line.charAt(0)))
                && line.indexOf('\t') < 0
                && stripped(line).isEmpty();
    }

    public static String stripped(String line) {
        // Byte order marks and no-break spaces are as invisible as the white space that strip() knows.
        return line.replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
    }

    public static boolean isSeparator(char c) {
        return c == ' ' || c == '\t' || c == ',' || c == ';';
    }

    /** Joins letters with their accents, which macOS keeps apart. */
    public static String composed(String line) {
        for (int i = 0; i < line.length(); i++) {
            // Plain lines skip the normaliser, whose tables are slow to load.
            if (line.charAt(i) > '~') {
                return Normalizer.normalize(line, Normalizer.Form.NFC);
            }
        }
        return line;
    }

    public static String quoted(String line) {
        return "\"" + (line.length() > QUOTED_LENGTH ? line.substring(0, QUOTED_LENGTH) + "..." : line) + "\"";
    }
}
