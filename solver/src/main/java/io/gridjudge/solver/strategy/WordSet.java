package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;

/** A set of a list's words, by spelling. It makes strings only where hashes are equal: a short run feels them. */
final class WordSet {

    private final Lexicon lexicon;
    /** A word's index plus one, or 0. */
    private final int[] slots;

    private final int[] hashes;
    private final int shift;

    WordSet(Lexicon lexicon, int capacity) {
        this.lexicon = lexicon;
        shift = Integer.numberOfLeadingZeros(capacity | 1) - 1;
        slots = new int[1 << (Integer.SIZE - shift)];
        hashes = new int[slots.length];
    }

    /** Returns whether the word is new. The hash must depend on the letters alone. */
    boolean add(int word, int hash) {
        int slot = hash >>> shift;
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (hashes[slot] == hash && lexicon.word(word).equals(lexicon.word(slots[slot] - 1))) {
                return false;
            }
        }
        slots[slot] = word + 1;
        hashes[slot] = hash;
        return true;
    }
}
