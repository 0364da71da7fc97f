package io.gridjudge.solver.notation;

import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A board as JSON or Python prints it: an array of tiles, of rows, or of arrays of tiles. */
final class ArrayNotation {
    private static final Pattern START = Pattern.compile("\\[\\s*([\\[\"'].*)?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
    private static final Pattern MISSING = Pattern.compile("[\\[,]\\s*+(null|None)\\s*+[,\\]]");
    private static final int MAX_LENGTH = 16 << 20;

    private ArrayNotation() {}

    /** Tells an array from a row that starts with a tile such as [th]. */
    static boolean startsAt(String line) {
        return line.charAt(0) == '[' && START.matcher(line).matches();
    }

    /** Reads the rest of the array, and returns it as one line of quoted tiles, with a slash after any inner array. */
    static String readAsLine(String first, Supplier<@Nullable String> lines) {
        StringBuilder array = new StringBuilder(first);
        for (int depth = depthChange(first); depth > 0; ) {
            String line = lines.get();
            if (line == null || array.length() > MAX_LENGTH) {
                throw new IllegalArgumentException("the board's array is not closed; add the missing ]");
            }
            array.append(' ').append(LineText.clean(line));
            depth += depthChange(line);
        }
        if (MISSING.matcher(array).find()) {
            throw new IllegalArgumentException("the board has an empty cell; write a blocked cell as a dot");
        }
        String rows = array.toString()
                .replaceFirst("^\\[\\s*+\\[?", "")
                .replaceFirst("]$", "")
                .replaceAll("][\\s,]*+(\\[|$)", "/");
        return ESCAPE.matcher(rows)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private static int depthChange(String line) {
        return line.chars().map(sign -> sign == '[' ? 1 : sign == ']' ? -1 : 0).sum();
    }
}
