package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import java.util.Arrays;

/**
 * An immutable trie of the words spelt with A to Z, one {@code long} a node:
 *
 * <pre>
 * bits 0-31   the index of the first child; children lie side by side, in the order of their edges
 * bits 32-58  which edges leave the node: A to Z, then QU, a short cut to the node behind Q and U
 * bits 59-62  the points of the word that ends here
 * bit  63     whether a word ends here
 * </pre>
 *
 * The nodes lie level by level, so that the shallow ones, which every board visits, share their cache lines.
 */
final class FlatTrie {
    static final int ROOT = 0;
    static final int QU = 26;
    static final int EDGES = 27;
    /** The number of an edge that no node has. */
    static final int NO_EDGE = EDGES;

    private static final int EDGES_SHIFT = 32;
    private static final int POINTS_SHIFT = 59;
    private static final int WORD_SHIFT = 63;

    final long[] nodes;
    private final int[] wordAt;
    private final Lexicon lexicon;

    FlatTrie(Lexicon lexicon, Rules rules) {
        Builder builder = new Builder(lexicon, rules);
        this.lexicon = lexicon;
        nodes = Arrays.copyOf(builder.nodes, builder.size);
        wordAt = Arrays.copyOf(builder.wordAt, builder.size);
    }

    /** Returns the bit of a letter's edge. */
    static int edge(char letter) {
        return 1 << (letter - 'A');
    }

    static int edges(long node) {
        return edgesAmong(node, (1 << EDGES) - 1);
    }

    static int edgesAmong(long node, int edges) {
        return (int) (node >>> EDGES_SHIFT) & edges;
    }

    /** Returns the index of the child behind an edge that the node has, given as its bit. */
    static int child(long node, int edge) {
        return childAfter(node, earlierEdges(edge));
    }

    /** Returns a mask for {@link #childAfter}, which a search can work out once for a cell. */
    static long earlierEdges(int edge) {
        return (edge - 1L) << EDGES_SHIFT;
    }

    static int childAfter(long node, long earlierEdges) {
        return (int) node + Long.bitCount(node & earlierEdges);
    }

    /** Returns 1 if a word ends at the node, else 0. */
    static int wordCount(long node) {
        return (int) (node >>> WORD_SHIFT);
    }

    static int points(long node) {
        return (int) (node >>> POINTS_SHIFT) & 15;
    }

    String word(int index) {
        return lexicon.word(wordAt[index]);
    }

    /**
     * Adds one level at a time. It needs no sorted list, and its loops are short enough to be compiled soon. A word is
     * dropped at its first letter beyond Z.
     */
    private static final class Builder {
        private final Lexicon lexicon;
        private final Rules rules;
        /** The words that reach the level in hand, and the index of the node that each has come to. */
        private final int[] words;

        private final int[] reached;
        private long[] nodes = new long[1];
        private int[] wordAt = new int[1];
        private int size = 1;

        Builder(Lexicon lexicon, Rules rules) {
            this.lexicon = lexicon;
            this.rules = rules;
            words = new int[lexicon.size()];
            reached = new int[lexicon.size()];
            for (int word = 0; word < words.length; word++) {
                words[word] = word;
            }
            int count = words.length;
            int levelStart = ROOT;
            for (int depth = 0; count > 0; depth++) {
                int levelEnd = size;
                count = addEdges(count, depth);
                addChildren(levelStart, levelEnd);
                descend(count, depth);
                levelStart = levelEnd;
            }
            // Deepest first, so that a short cut copies a finished node.
            for (int index = size - 1; index >= ROOT; index--) {
                linkQu(index);
            }
        }

        /** Keeps the words that go on from this depth, and returns how many they are. */
        private int addEdges(int count, int depth) {
            int longer = 0;
            for (int i = 0; i < count; i++) {
                words[longer] = words[i];
                reached[longer] = reached[i];
                longer += addEdge(reached[i], words[i], depth) ? 1 : 0;
            }
            return longer;
        }

        private boolean addEdge(int index, int word, int depth) {
            if (lexicon.length(word) == depth) {
                endWord(index, word, depth);
                return false;
            }
            char letter = lexicon.letter(word, depth);
            if (letter > 'Z') {
                return false;
            }
            // Room for the short cut is kept before it is known whether a U follows.
            nodes[index] |= (long) (edge(letter) | (letter == 'Q' ? 1 << QU : 0)) << EDGES_SHIFT;
            return true;
        }

        private void descend(int count, int depth) {
            for (int i = 0; i < count; i++) {
                reached[i] = child(nodes[reached[i]], edge(lexicon.letter(words[i], depth)));
            }
        }

        private void endWord(int index, int word, int length) {
            if (length >= rules.minLength()) {
                nodes[index] |= 1L << WORD_SHIFT | (long) rules.points(length) << POINTS_SHIFT;
                wordAt[index] = word;
            }
        }

        private void addChildren(int from, int to) {
            for (int index = from; index < to; index++) {
                nodes[index] |= size;
                size += Integer.bitCount(edges(nodes[index]));
            }
            if (size > nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * size);
                wordAt = Arrays.copyOf(wordAt, 2 * size);
            }
        }

        private void linkQu(int index) {
            long node = nodes[index];
            if (edgesAmong(node, 1 << QU) == 0) {
                return;
            }
            long behindQ = nodes[child(node, edge('Q'))];
            if (edgesAmong(behindQ, edge('U')) == 0) {
                nodes[index] ^= 1L << (EDGES_SHIFT + QU);
            } else {
                int target = child(behindQ, edge('U'));
                int shortCut = child(node, 1 << QU);
                nodes[shortCut] = nodes[target];
                wordAt[shortCut] = wordAt[target];
            }
        }
    }
}
