package io.gridjudge.solver;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/**
 * An immutable list of words in capitals. It is neither sorted nor free of repeats, and makes no object for a word,
 * because a strategy that needs no index should not pay for one.
 */
public final class Lexicon {
    private final char[] letters;
    /** Word i is {@code letters[starts[i]..starts[i + 1])}. */
    private final int[] starts;

    private final int size;
    private final int skipped;

    Lexicon(char[] letters, int[] starts, int size, int skipped) {
        this.letters = letters;
        this.starts = starts;
        this.size = size;
        this.skipped = skipped;
    }

    /** Takes words in any case and order. Entries that no board can hold, such as "don't", are skipped. */
    public static Lexicon of(Iterable<String> words) {
        LexiconBuilder builder = new LexiconBuilder(0);
        for (String word : words) {
            builder.add(word);
        }
        return builder.build();
    }

    /** Like {@link #of}, from one word a line in {@code text[from..to)}, at the cost of one pass over the bytes. */
    public static Lexicon ofUtf8Lines(byte[] text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length);
        LexiconBuilder builder = new LexiconBuilder(to - from);
        builder.addLines(text, from, to);
        return builder.build();
    }

    /** Reads the bundled list: 40,080 common American English words of three letters or more. */
    public static Lexicon bundled() {
        // Asking the class would search each of the JDK's modules first.
        try (InputStream words = Lexicon.class.getModule().getResourceAsStream("io/gridjudge/solver/words.txt")) {
            byte[] text = Objects.requireNonNull(words).readAllBytes();
            return ofUtf8Lines(text, 0, text.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the number of words, repeats included. */
    public int size() {
        return size;
    }

    /** Returns the number of entries that were left out because they hold something other than letters. */
    public int skipped() {
        return skipped;
    }

    public String word(int index) {
        return new String(letters, starts[Objects.checkIndex(index, size)], length(index));
    }

    /** Compares two words of one length as {@link String#compareTo} does. */
    boolean precedes(int index, int other) {
        int at = starts[index];
        int otherAt = starts[other];
        while (at + 1 < starts[index + 1] && letters[at] == letters[otherAt]) {
            at++;
            otherAt++;
        }
        return letters[at] < letters[otherAt];
    }

    /** Returns a view that makes each word when it is asked for. */
    List<String> words(int[] indexes) {
        return new AbstractList<>() {
            @Override
            public String get(int i) {
                return word(indexes[i]);
            }

            @Override
            public int size() {
                return indexes.length;
            }
        };
    }

    /** Returns {@code word(index).length()} without making the word. The index is not checked. */
    public int length(int index) {
        return starts[index + 1] - starts[index];
    }

    /** Returns {@code word(index).charAt(position)} without making the word. The arguments are not checked. */
    public char letter(int index, int position) {
        return letters[starts[index] + position];
    }
}
