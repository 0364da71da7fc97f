package io.gridjudge.judge.check;

import io.gridjudge.judge.result.Evidence.Excerpt;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Takes readable pieces from files of any size. */
public final class Excerpts {
    private static final int SIDE_BYTES = 400;
    private static final int SIDE_LINES = 6;
    private static final int TOKEN_BYTES = 40;
    private static final String CUT = "...";

    public static Excerpt head(Path file) throws IOException {
        return head(file, 4);
    }

    /** Takes this many times as much as lies on one side of a mark. */
    public static Excerpt head(Path file, int scale) throws IOException {
        return new Excerpt(following(read(file, 0, scale * SIDE_BYTES + 4), scale), null, "");
    }

    static Excerpt around(Path file, long offset) throws IOException {
        long start = Math.max(0, offset - SIDE_BYTES);
        String window = read(file, start, 2 * SIDE_BYTES + TOKEN_BYTES + 8);
        int at = (int) Math.min(offset - start, window.length());
        int from = at;
        while (from > 0 && at - from < TOKEN_BYTES && window.charAt(from - 1) > ' ') {
            from--;
        }
        int to = at;
        while (to < window.length() && to - at < TOKEN_BYTES && !Character.isWhitespace(window.charAt(to))) {
            to++;
        }
        from = characterStart(window, from);
        to = characterStart(window, to == from ? Math.min(to + 1, window.length()) : to);
        String marked = window.substring(from, Math.max(from, to));
        String after = (marked.equals("\n") ? "\n" : "") + following(window.substring(Math.max(from, to)), 1);
        return new Excerpt(preceding(window.substring(0, from), start > 0), escaped(marked), after);
    }

    private static String preceding(String bytes, boolean isCut) {
        int from = StringUtils.lastOrdinalIndexOf(bytes, "\n", SIDE_LINES) + 1;
        return (from > 0 ? CUT + "\n" : isCut ? CUT : "") + visible(bytes.substring(characterStart(bytes, from)));
    }

    private static String following(String bytes, int scale) {
        int lineEnd = StringUtils.ordinalIndexOf(bytes, "\n", scale * SIDE_LINES);
        int to = characterStart(bytes, Math.min(lineEnd < 0 ? bytes.length() : lineEnd + 1, scale * SIDE_BYTES));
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
