package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Builds a {@link FlatTrie} one level at a time, which needs no sorted list. A word is dropped at its first letter beyond
 * Z. Each loop is a small method of its own, to be compiled soon.
 */
final class FlatTrieBuilder {
    private static final int Q = FlatTrie.edge('Q');
    private static final int U = FlatTrie.edge('U');
    /** A gap further than this from the end stays empty, so that any node's children fit into {@link #taken}. */
    private static final int OPEN_PLACES = Long.SIZE - FlatTrie.EDGES;

    private final Lexicon lexicon;
    private final Rules rules;
    /** The words that reach the level in hand, and the index of the node that each has come to. */
    private final int[] words;

    private final int[] reached;
    private final BitSet beforeQ = new BitSet();
    private long[] nodes = new long[0];
    private int[] wordAt = new int[0];
    /** The first place that may still be given to a node, and which of the places from there on are taken. */
    private int firstOpen = FlatTrie.ROOT_OFFSET + FlatTrie.NO_EDGE + 1;

    private long taken;

    FlatTrieBuilder(Lexicon lexicon, Rules rules) {
        this.lexicon = lexicon;
        this.rules = rules;
        words = new int[lexicon.size()];
        reached = new int[lexicon.size()];
    }

    FlatTrie build() {
        int count = listLongEnoughWords();
        int levelEnd = closeLevel();
        nodes[FlatTrie.ROOT] = FlatTrie.ROOT_OFFSET;
        int levelStart = FlatTrie.ROOT_OFFSET;
        for (int depth = 0; count > 0; depth++) {
            count = addEdges(count, depth);
            if (depth > 0) {
                placeChildren(levelStart, levelEnd);
                levelStart = levelEnd;
                levelEnd = closeLevel();
            }
            descend(count, depth);
        }
        // Deepest first, so that a short cut copies a finished node.
        for (int index = beforeQ.length() - 1; index >= 0; index = beforeQ.previousSetBit(index - 1)) {
            linkQu(index);
        }
        return new FlatTrie(Arrays.copyOf(nodes, levelEnd), Arrays.copyOf(wordAt, levelEnd));
    }

    private int listLongEnoughWords() {
        int count = 0;
        for (int word = 0; word < words.length; word++) {
            if (lexicon.length(word) >= rules.minLength()) {
                words[count++] = word;
            }
        }
        return count;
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
            nodes[index] |= FlatTrie.withWord(rules.points(depth));
            wordAt[index] = word;
            return false;
        }
        char letter = lexicon.letter(word, depth);
        if (letter > 'Z') {
            return false;
        }
        nodes[index] |= FlatTrie.withEdges(1 << FlatTrie.edge(letter));
        if (letter == 'Q') {
            // Room for the short cut is kept before it is known whether a U follows.
            nodes[index] |= FlatTrie.withEdges(1 << FlatTrie.QU);
            beforeQ.set(index);
        }
        return true;
    }

    private void placeChildren(int from, int to) {
        for (int index = from; index < to; index++) {
            int edges = FlatTrie.edges(nodes[index]);
            if (edges != 0) {
                int firstEdge = Integer.numberOfTrailingZeros(edges);
                nodes[index] |= takePlaces(edges >>> firstEdge) - firstEdge;
            }
        }
    }

    /** Takes the first free places that lie as the pattern's bits do, and returns the first of them. */
    private int takePlaces(int pattern) {
        long clashes = 0;
        for (int rest = pattern; rest != 0; rest &= rest - 1) {
            clashes |= taken >>> Integer.numberOfTrailingZeros(rest);
        }
        int shift = Long.numberOfTrailingZeros(~clashes);
        int place = firstOpen + shift;
        taken |= (long) pattern << shift;
        int closed = Math.max(Long.SIZE - Long.numberOfLeadingZeros(taken) - OPEN_PLACES, 0);
        firstOpen += closed;
        taken >>>= closed;
        return place;
    }

    /** Makes room for the nodes placed so far, and returns where the next level starts. */
    private int closeLevel() {
        firstOpen += Long.SIZE - Long.numberOfLeadingZeros(taken);
        taken = 0;
        if (firstOpen > nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * firstOpen);
            wordAt = Arrays.copyOf(wordAt, 2 * firstOpen);
        }
        return firstOpen;
    }

    private void descend(int count, int depth) {
        for (int i = 0; i < count; i++) {
            reached[i] = FlatTrie.offset(nodes[reached[i]]) + FlatTrie.edge(lexicon.letter(words[i], depth));
        }
    }

    private void linkQu(int index) {
        int offset = FlatTrie.offset(nodes[index]);
        long behindQ = nodes[offset + Q];
        if (FlatTrie.hasEdge(behindQ, U)) {
            nodes[offset + FlatTrie.QU] = nodes[FlatTrie.offset(behindQ) + U];
            wordAt[offset + FlatTrie.QU] = wordAt[FlatTrie.offset(behindQ) + U];
        } else {
            nodes[index] ^= FlatTrie.withEdges(1 << FlatTrie.QU);
        }
    }
}
