package io.gridjudge.solver;

import io.gridjudge.solver.notation.LineText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Fills the flat arrays of a {@link Lexicon}. */
final class LexiconBuilder {
    private char[] letters;
    private int[] starts;
    private int size;
    private int skipped;

    LexiconBuilder(int textLength) {
        letters = new char[textLength];
        starts = new int[textLength / 6 + 2];
    }

    /** The builder must have been made for a text of this length, so that plain words need no check for room. */
    void addLines(byte[] text, int from, int to) {
        int at = addPlainLines(text, from, to);
        while (at < to) {
            at = addPlainLines(text, addOddLine(text, at, to), to);
        }
    }

    /**
     * Returns the start of the first line that has more than A to Z, has no end, or needs more room. A short run feels
     * the time that the JIT spends here, which is least for one flat loop without calls.
     */
    private int addPlainLines(byte[] text, int from, int to) {
        char[] out = letters;
        int[] ends = starts;
        int count = size;
        int end = ends[count];
        int at = from;
        for (; at != to; at++) {
            char capital = (char) (text[at] & ~32);
            if ((char) (capital - 'A') < 26) {
                out[end++] = capital;
            } else if ((text[at] != '\n' && text[at] != '\r') || count + 1 == ends.length) {
                break;
            } else if (end > ends[count]) {
                ends[++count] = end;
            }
        }
        size = count;
        return at - (end - ends[count]);
    }

    /** Returns where the next line starts. */
    private int addOddLine(byte[] text, int from, int to) {
        int end = from;
        while (end < to && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        add(new String(text, from, end - from, StandardCharsets.UTF_8));
        return Math.min(end + 1, to);
    }

    void add(String entry) {
        String word = Letters.capitals(LineText.stripped(entry));
        if (word == null) {
            skipped++;
        } else if (!word.isEmpty()) {
            int end = starts[size] + word.length();
            if (end > letters.length) {
                letters = Arrays.copyOf(letters, 2 * end);
            }
            word.getChars(0, word.length(), letters, starts[size]);
            endWord(end);
        }
    }

    private void endWord(int end) {
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[++size] = end;
    }

    Lexicon build() {
        return new Lexicon(letters, starts, size, skipped);
    }
}
