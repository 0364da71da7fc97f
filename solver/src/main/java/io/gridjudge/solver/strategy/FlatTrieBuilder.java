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
    private static final int QU = 1 << FlatTrie.QU;

    private final Lexicon lexicon;
    private final Rules rules;
    /** The words that reach the level in hand, and the index of the node that each has come to. */
    private final int[] words;

    private final int[] reached;
    private final BitSet beforeQ = new BitSet();
    private long[] nodes = new long[1];
    private int[] wordAt = new int[1];
    private int size = 1;

    FlatTrieBuilder(Lexicon lexicon, Rules rules) {
        this.lexicon = lexicon;
        this.rules = rules;
        words = new int[lexicon.size()];
        reached = new int[lexicon.size()];
    }

    FlatTrie build() {
        int count = listLongEnoughWords();
        int levelStart = FlatTrie.ROOT;
        for (int depth = 0; count > 0; depth++) {
            int levelEnd = size;
            count = addEdges(count, depth);
            addChildren(levelStart, levelEnd);
            descend(count, depth);
            levelStart = levelEnd;
        }
        // Deepest first, so that a short cut copies a finished node.
        for (int index = beforeQ.length() - 1; index >= 0; index = beforeQ.previousSetBit(index - 1)) {
            linkQu(index);
        }
        return new FlatTrie(Arrays.copyOf(nodes, size), Arrays.copyOf(wordAt, size), lexicon);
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
        nodes[index] |= FlatTrie.withEdges(FlatTrie.edge(letter));
        return true;
    }

    private void addChildren(int from, int to) {
        for (int index = from; index < to; index++) {
            if (FlatTrie.edgesAmong(nodes[index], FlatTrie.edge('Q')) != 0) {
                // Room for the short cut is kept before it is known whether a U follows.
                nodes[index] |= FlatTrie.withEdges(QU);
                beforeQ.set(index);
            }
            nodes[index] |= size;
            size += Integer.bitCount(FlatTrie.edges(nodes[index]));
        }
        if (size > nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            wordAt = Arrays.copyOf(wordAt, 2 * size);
        }
    }

    private void descend(int count, int depth) {
        for (int i = 0; i < count; i++) {
            reached[i] = FlatTrie.child(nodes[reached[i]], FlatTrie.edge(lexicon.letter(words[i], depth)));
        }
    }

    private void linkQu(int index) {
        long behindQ = nodes[FlatTrie.child(nodes[index], FlatTrie.edge('Q'))];
        if (FlatTrie.edgesAmong(behindQ, FlatTrie.edge('U')) == 0) {
            nodes[index] ^= FlatTrie.withEdges(QU);
        } else {
            int target = FlatTrie.child(behindQ, FlatTrie.edge('U'));
            int shortCut = FlatTrie.child(nodes[index], QU);
            nodes[shortCut] = nodes[target];
            wordAt[shortCut] = wordAt[target];
        }
    }
}
