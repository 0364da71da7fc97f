package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A cursor over the lines of a text that hold something. */
final class Lines {
    private final Text text;
    private int start;
    private int end;

    Lines(Text text, int offset) {
        this.text = text;
        start = offset;
        end = offset;
    }

    /** Returns the next line that is not blank, without the space around it, or null at the end. */
    @Nullable
    String next() {
        int at = end;
        while (at < text.bytes.length) {
            int from = at;
            while (at < text.bytes.length && !text.isLineEnd(at)) {
                at++;
            }
            String line = clean(text, from, at);
            if (!line.isEmpty()) {
                start = from;
                end = at;
                return line;
            }
            at++;
        }
        return null;
    }

    static String clean(Text text, int from, int to) {
        return LineText.clean(new String(text.bytes, from, to - from, StandardCharsets.UTF_8));
    }

    /** Returns the offset at which the line last returned ends. */
    int end() {
        return end;
    }

    /** Blames the line last returned. */
    BadInputException error(String cause) {
        return text.errorAt(start, cause);
    }
}
