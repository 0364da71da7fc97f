package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.result.Evidence.Excerpt;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Takes readable pieces from files of any size. */
public final class Excerpts {
    private static final int SIDE_BYTES = 400;
    private static final int SIDE_LINES = 6;
    private static final int HEAD_LINES = 100;
    private static final int LINE_SIDE_BYTES = 50;
    private static final int TOKEN_BYTES = 40;
    private static final String CUT = "...";

    public static Excerpt head(Path file) throws IOException {
        return new Excerpt(following(read(file, 0, 4 * SIDE_BYTES + 4), HEAD_LINES, 4 * SIDE_BYTES), null, "");
    }

    /** Takes this many times as much as lies on one side of a mark. */
    public static Excerpt head(Path file, int scale) throws IOException {
        return new Excerpt(
                following(read(file, 0, scale * SIDE_BYTES + 4), scale * SIDE_LINES, scale * SIDE_BYTES), null, "");
    }

    static Excerpt around(Path file, long offset) throws IOException {
        long start = Math.max(0, offset - SIDE_BYTES);
        String window = read(file, start, 2 * SIDE_BYTES + TOKEN_BYTES + 8);
        Excerpt bytes = splitAtToken(window, (int) Math.min(offset - start, window.length()));
        String marked = Objects.requireNonNull(bytes.marked());
        String after = (marked.equals("\n") ? "\n" : "") + following(bytes.after(), SIDE_LINES, SIDE_BYTES);
        return new Excerpt(preceding(bytes.before(), start > 0), escaped(marked), after);
    }

    /** Takes one line, with a char for each byte, and marks the token at an index unless that is negative. */
    static Excerpt ofLine(String line, int index) {
        if (index < 0) {
            return new Excerpt(startOf(line, 2 * LINE_SIDE_BYTES), null, "");
        }
        Excerpt bytes = splitAtToken(line, Math.min(index, line.length()));
        int from = characterStart(bytes.before(), Math.max(0, bytes.before().length() - LINE_SIDE_BYTES));
        return new Excerpt(
                (from > 0 ? CUT : "") + escaped(bytes.before().substring(from)),
                escaped(Objects.requireNonNull(bytes.marked())),
                startOf(bytes.after(), LINE_SIDE_BYTES));
    }

    private static String startOf(String bytes, int length) {
        int to = characterStart(bytes, Math.min(bytes.length(), length));
        return escaped(bytes.substring(0, to)) + (to < bytes.length() ? CUT : "");
    }

    private static Excerpt splitAtToken(String bytes, int at) {
        int from = at;
        while (from > 0 && at - from < TOKEN_BYTES && bytes.charAt(from - 1) > ' ') {
            from--;
        }
        int to = at;
        while (to < bytes.length() && to - at < TOKEN_BYTES && !Character.isWhitespace(bytes.charAt(to))) {
            to++;
        }
        from = characterStart(bytes, from);
        to = Math.max(from, characterStart(bytes, to == from ? Math.min(to + 1, bytes.length()) : to));
        return new Excerpt(bytes.substring(0, from), bytes.substring(from, to), bytes.substring(to));
    }

    private static String preceding(String bytes, boolean isCut) {
        int from = StringUtils.lastOrdinalIndexOf(bytes, "\n", SIDE_LINES) + 1;
        return (from > 0 ? CUT + "\n" : isCut ? CUT : "") + visible(bytes.substring(characterStart(bytes, from)));
    }

    private static String following(String bytes, int lines, int length) {
        int lineEnd = StringUtils.ordinalIndexOf(bytes, "\n", lines);
        int to = characterStart(bytes, Math.min(lineEnd < 0 ? bytes.length() : lineEnd + 1, length));
        return visible(bytes.substring(0, to)) + (to < bytes.length() ? CUT : "");
    }

    /** Steps on from the middle of a UTF-8 character, whose halves would look like broken output. */
    private static int characterStart(String bytes, int index) {
        int at = index;
        while (at < bytes.length() && at - index < 3 && (bytes.charAt(at) & 0xC0) == 0x80 && index > 0) {
            at++;
        }
        return at;
    }

    private static String visible(String bytes) {
        return Stream.of(bytes.split("\n", -1)).map(Excerpts::escaped).collect(Collectors.joining("\n"));
    }

    private static String escaped(String bytes) {
        return ControlChars.escapeBytes(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Returns one char for each byte. */
    private static String read(Path file, long from, int most) throws IOException {
        return new String(ProgramOutput.bytes(file, from, most), StandardCharsets.ISO_8859_1);
    }
}
