package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import java.util.Arrays;

/**
 * Tells on which of up to 64 boards every three letters in a row of a word lie along a path. That is so on each board
 * that holds the word, and on few others. Bit b of every mask stands for board b.
 */
final class TripleFilter {
    /** A letter's class is its low five bits: exact for A to Z. Other letters share, and so sieve less finely. */
    private static final int CLASS_BITS = 5;

    private static final int CLASS_MASK = (1 << CLASS_BITS) - 1;
    private static final int TRIPLES = 1 << (3 * CLASS_BITS);

    /** Stands for the letters before a word's first, and for a blocked cell. */
    private static final int NONE = 0;

    private static final int SCRAMBLE = 0x9E3779B9;

    private final long[] boardsWithTriple = new long[TRIPLES];
    /** For each survivor, its hash (high half) and its index in the list. */
    private long[] survivors = {};

    private long[] candidates = {};
    private int survivorCount;

    void add(Board board, Neighbours around, long boardBit) {
        int[] firstLetters = new int[board.cells()];
        int[] lastLetters = new int[board.cells()];
        for (int cell = 0; cell < firstLetters.length; cell++) {
            String tile = board.tile(cell);
            if (!tile.isEmpty()) {
                firstLetters[cell] = tile.charAt(0) & CLASS_MASK;
                lastLetters[cell] = tile.charAt(tile.length() - 1) & CLASS_MASK;
            }
        }
        for (int cell = 0; cell < firstLetters.length; cell++) {
            int[] neighbours = around.of(cell);
            addTile(board.tile(cell), at(neighbours, lastLetters), at(neighbours, firstLetters), boardBit);
        }
    }

    private static int[] at(int[] cells, int[] letters) {
        int[] found = new int[cells.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = letters[cells[i]];
        }
        return found;
    }

    /** Notes the triples whose middle letter is on the tile, and the ways in which a word can start there. */
    private void addTile(String tile, int[] lettersBefore, int[] lettersAfter, long boardBit) {
        boolean isLongTile = tile.length() > 1;
        for (int i = 0; i < tile.length(); i++) {
            int letter = tile.charAt(i) & CLASS_MASK;
            int[] before = i == 0 ? lettersBefore : new int[] {tile.charAt(i - 1) & CLASS_MASK};
            int[] after = i == tile.length() - 1 ? lettersAfter : new int[] {tile.charAt(i + 1) & CLASS_MASK};
            boardsWithTriple[letter] |= boardBit;
            for (int to = 0; to < after.length; to++) {
                int end = letter << CLASS_BITS | after[to];
                boardsWithTriple[end] |= boardBit;
                for (int from = 0; from < before.length; from++) {
                    // A path cannot leave for the cell that it came from.
                    if (from != to || isLongTile) {
                        boardsWithTriple[before[from] << (2 * CLASS_BITS) | end] |= boardBit;
                    }
                }
            }
        }
    }

    /** Goes through the list, and returns how many words some board may hold. */
    int sift(Lexicon lexicon) {
        for (int word = 0; word < lexicon.size(); word = siftUntilFull(lexicon, word)) {
            int room = 2 * survivorCount + lexicon.size() / 16 + 1;
            survivors = Arrays.copyOf(survivors, room);
            candidates = Arrays.copyOf(candidates, room);
        }
        return survivorCount;
    }

    /** Returns the word to go on from. One flat loop is compiled once; nested ones would be compiled twice. */
    private int siftUntilFull(Lexicon lexicon, int from) {
        int size = lexicon.size();
        int word = from;
        int position = 0;
        int triple = NONE;
        int hash = 0;
        long boards = -1;
        while (word != size) {
            char letter = lexicon.letter(word, position++);
            hash = (hash + letter) * SCRAMBLE;
            triple = (triple << CLASS_BITS | (letter & CLASS_MASK)) & (TRIPLES - 1);
            boards &= boardsWithTriple[triple];
            if (boards == 0 || position == lexicon.length(word)) {
                if (boards != 0 && survivorCount == survivors.length) {
                    break;
                } else if (boards != 0) {
                    survivors[survivorCount] = (long) hash << Integer.SIZE | word;
                    candidates[survivorCount++] = boards;
                }
                word++;
                position = 0;
                triple = NONE;
                hash = 0;
                boards = -1;
            }
        }
        return word;
    }

    /** Returns a survivor's index in the list. */
    int word(int survivor) {
        return (int) survivors[survivor];
    }

    /** Returns a hash of the survivor's letters, with its best bits at the top. It comes almost free with the sifting. */
    int hash(int survivor) {
        return (int) (survivors[survivor] >>> Integer.SIZE);
    }

    long boardsThatMayHold(int survivor) {
        return candidates[survivor];
    }
}
