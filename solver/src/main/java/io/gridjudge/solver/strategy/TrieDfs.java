package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Result;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Walks the board depth-first along a trie of node objects. Costs the trie, then the paths that spell a prefix. */
public final class TrieDfs implements Strategy {
    @Override
    public Solver prepare(Lexicon lexicon, Rules rules) {
        Node root = new Node(' ');
        for (int word = 0; word < lexicon.size(); word++) {
            if (lexicon.length(word) >= rules.minLength()) {
                root.add(lexicon, word);
            }
        }
        return boards -> boards.stream()
                .map(board -> Result.ofDistinct(lexicon, new Walk(board).wordsFrom(root), rules))
                .toList();
    }

    /** A letter's class is its low five bits, which tell apart the letters of most alphabets. */
    private static int classBit(char letter) {
        return 1 << letter;
    }

    private static final class Node {
        private static final Node[] NONE = {};

        final char letter;
        /** The classes of the children's letters. A child's index is at least the number of lower classes. */
        int classes;

        Node[] children = NONE;
        /** The index in the list of the word that ends here, or -1. */
        int word = -1;

        Node(char letter) {
            this.letter = letter;
        }

        @Nullable
        Node child(char wanted) {
            for (int at = Integer.bitCount(classes & (classBit(wanted) - 1)); at < children.length; at++) {
                if (children[at].letter == wanted) {
                    return children[at];
                }
            }
            return null;
        }

        void add(Lexicon lexicon, int newWord) {
            Node node = this;
            for (int position = 0; position < lexicon.length(newWord); position++) {
                Node child = node.child(lexicon.letter(newWord, position));
                node = child != null ? child : node.addChild(lexicon.letter(newWord, position));
            }
            node.word = newWord;
        }

        private Node addChild(char next) {
            int at = Integer.bitCount(classes & (classBit(next) - 1));
            children = Arrays.copyOf(children, children.length + 1);
            System.arraycopy(children, at, children, at + 1, children.length - 1 - at);
            children[at] = new Node(next);
            classes |= classBit(next);
            return children[at];
        }
    }

    /** Has the board within a frame of blocked cells, so that every cell has eight neighbours. */
    private static final class Walk {
        private static final int DIRECTIONS = 8;

        private final String[] tiles;
        /** The class of each tile's first letter. A cell in use, or a blocked one, has none. */
        private final int[] classes;

        private final int[] offsets;
        private final WorkLimit work = new WorkLimit();
        private final BitSet found = new BitSet();

        Walk(Board board) {
            int width = board.columns() + 2;
            offsets = new int[] {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
            tiles = new String[width * (board.rows() + 2)];
            classes = new int[tiles.length];
            for (int cell = 0; cell < board.cells(); cell++) {
                int place = (cell / board.columns() + 1) * width + cell % board.columns() + 1;
                tiles[place] = board.tile(cell);
                classes[place] = tiles[place].isEmpty() ? 0 : classBit(tiles[place].charAt(0));
            }
        }

        int[] wordsFrom(Node root) {
            for (int place = 0; place < tiles.length; place++) {
                if (classes[place] != 0) {
                    work.allow(WorkLimit.STEPS_A_CELL);
                    visit(place, root, 1);
                }
            }
            return found.stream().toArray();
        }

        private void visit(int place, Node parent, int pathLength) {
            Node node = parent;
            for (int i = 0; i < tiles[place].length(); i++) {
                node = node.child(tiles[place].charAt(i));
                if (node == null) {
                    return;
                }
            }
            work.step(pathLength);
            if (node.word >= 0) {
                found.set(node.word);
            }
            // Found without a branch, which would mostly be mispredicted.
            int directions = 0;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                directions |= Integer.bitCount(node.classes & classes[place + offsets[direction]]) << direction;
            }
            int own = classes[place];
            classes[place] = 0;
            for (; directions != 0; directions &= directions - 1) {
                visit(place + offsets[Integer.numberOfTrailingZeros(directions)], node, pathLength + 1);
            }
            classes[place] = own;
        }
    }
}
