package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;

/** A set of a list's words by spelling. It makes no strings, on which a short run would spend most of its time. */
final class WordSet {
    private static final int SCRAMBLE = 0x9E3779B9;

    private final Lexicon lexicon;
    /** A word's index plus one, or 0. */
    private final int[] slots;

    private final int shift;

    WordSet(Lexicon lexicon, int capacity) {
        this.lexicon = lexicon;
        shift = Integer.numberOfLeadingZeros(capacity | 1) - 1;
        slots = new int[1 << (Integer.SIZE - shift)];
    }

    /** Returns whether the word is new. */
    boolean add(int word) {
        int hash = 0;
        for (int position = lexicon.length(word); position != 0; position--) {
            hash = (hash + lexicon.letter(word, position - 1)) * SCRAMBLE;
        }
        int slot = hash >>> shift;
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (areAlike(word, slots[slot] - 1)) {
                return false;
            }
        }
        slots[slot] = word + 1;
        return true;
    }

    private boolean areAlike(int word, int other) {
        int position = lexicon.length(word);
        if (position != lexicon.length(other)) {
            return false;
        }
        while (position != 0 && lexicon.letter(word, position - 1) == lexicon.letter(other, position - 1)) {
            position--;
        }
        return position == 0;
    }
}
