package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches one small board at a time, breadth-first, with sets of cells as bit masks. A depth-first search spends most
 * of its time on mispredicted branches. Here a step writes its results whether or not they are wanted, and keeps one by
 * moving the end of its list. Each level takes four short loops, since one long one would not fit the registers. Not
 * for use by several threads.
 */
final class FrontierSearch {
    /** In place of a score, for a board that does not fit the masks and the lists. */
    static final int UNFIT = -1;

    /** The steps a board may take. A 5x5 board of one letter could ask for billions. */
    private static final int MAX_STEPS = 1 << 16;

    private final FlatTrie trie;
    private final BoardMasks masks = new BoardMasks();
    private final PairIndex pairIndex;
    private final WordTally tally;

    /** The paths of one level. The limit is checked between rounds, each of which may double the list. */
    private final Paths frontier = new Paths(2 * (MAX_STEPS + 1));

    /** The nodes at which a word ended, once for each path. */
    private final int[] hits = new int[MAX_STEPS + Shape.MAX_PAIRS + 1];

    private final int[] lostWords = new int[MAX_STEPS];
    private int hitCount;
    private int stepsTaken;

    FrontierSearch(FlatTrie trie) {
        this.trie = trie;
        pairIndex = new PairIndex(trie);
        tally = new WordTally(trie);
    }

    /** Returns the board's words, once for each path, or null if it does not fit. */
    @Nullable
    List<String> words(Board board) {
        if (!search(board)) {
            return null;
        }
        List<String> words = new ArrayList<>(hitCount);
        for (int i = 0; i < hitCount; i++) {
            words.add(trie.word(hits[i]));
        }
        return words;
    }

    int score(Board board) {
        if (!load(board) || !follow(startWithPairs(), null)) {
            return UNFIT;
        }
        int score = tally.add(hits, hitCount);
        tally.clear(hits, hitCount);
        return score;
    }

    /** Shares the base's search, if the board differs from it in at most a quarter of its cells. */
    int score(Board board, BaseBoard base) {
        int changed = Consensus.differences(base.board, board);
        if (Integer.bitCount(changed) > base.board.cells() / 4) {
            return score(board);
        }
        if (!load(board)) {
            return UNFIT;
        }
        long[] broken = base.pathsThrough(changed);
        int paths = 0;
        for (int rest = changed & ~masks.blockedCells(); rest != 0 && paths <= MAX_STEPS; rest &= rest - 1) {
            int cell = Integer.numberOfTrailingZeros(rest);
            paths = base.addPathsInto(cell, masks.edge(cell), broken, frontier, paths);
        }
        if (!follow(paths, null)) {
            return UNFIT;
        }
        int lostCount = base.listLostWords(broken, lostWords);
        int gained = tally.add(hits, hitCount, base.words);
        // A word that lost its paths and found a new one is in the tally by now, and so keeps its points.
        int lost = tally.add(lostWords, lostCount);
        tally.clear(hits, hitCount);
        tally.clear(lostWords, lostCount);
        return base.score + gained - lost;
    }

    /** Returns null if the board does not fit. */
    @Nullable
    BaseBoard baseOf(Board board) {
        // The first search tells how much room the second needs.
        if (!search(board)) {
            return null;
        }
        Paths all = new Paths(stepsTaken + 1);
        // The empty path goes last. It may go on to any cell.
        all.indexes[stepsTaken] = FlatTrie.ROOT;
        all.nodes[stepsTaken] = trie.nodes[FlatTrie.ROOT];
        all.cells[stepsTaken] = Paths.ALL_UNUSED | ((1L << board.cells()) - 1);
        hitCount = 0;
        follow(start(), all);
        return new BaseBoard(board, trie, all, stepsTaken + 1);
    }

    private boolean search(Board board) {
        return load(board) && follow(start(), null);
    }

    private boolean load(Board board) {
        hitCount = 0;
        return masks.load(board);
    }

    /** Each first cell gets its own entry, so that the first steps need not wait for one another. */
    private int start() {
        long root = trie.nodes[FlatTrie.ROOT];
        int paths = 0;
        for (int cells = (int) masks.cellsThatContinue(root); cells != 0; cells &= cells - 1) {
            frontier.nodes[paths] = root;
            frontier.cells[paths++] = Paths.ALL_UNUSED | Integer.lowestOneBit(cells);
        }
        return paths;
    }

    /** A quicker start, which passes over the words that score nothing: those of one or two letters. */
    private int startWithPairs() {
        Shape shape = masks.shape();
        for (int path = 0; path < shape.pairs.length; path++) {
            int pair = shape.pairs[path];
            int key = PairIndex.key(masks.edge(Shape.firstCell(pair)), masks.edge(Shape.secondCell(pair)));
            long node = pairIndex.nodes[key];
            frontier.nodes[path] = node;
            if (FlatTrie.points(node) != 0) {
                hits[hitCount++] = pairIndex.indexes[key];
            }
        }
        System.arraycopy(shape.pairCells, 0, frontier.cells, 0, shape.pairs.length);
        return keepThoseThatGoOn(shape.pairs.length);
    }

    /** Follows the frontier's paths to their ends, and copies every step to the log. Returns false at the limit. */
    private boolean follow(int firstPaths, @Nullable Paths log) {
        stepsTaken = 0;
        int paths = firstPaths;
        while (paths > 0) {
            int steps = extend(paths, MAX_STEPS - stepsTaken);
            if (stepsTaken + steps > MAX_STEPS) {
                return false;
            }
            fetchNodes(steps);
            noteWords(steps);
            if (log != null) {
                frontier.copyTo(log, stepsTaken, steps);
            }
            stepsTaken += steps;
            paths = keepThoseThatGoOn(steps);
        }
        return true;
    }

    /**
     * Moves each path on to its first cell, and adds a copy that has the other cells still to try. Returns the number of
     * longer paths, or gives up with a number above the limit.
     */
    private int extend(int paths, int limit) {
        int[] indexes = frontier.indexes;
        long[] nodes = frontier.nodes;
        long[] cells = frontier.cells;
        long[] othersAndNeighbours = masks.shape().othersAndNeighbours;
        int tail = paths;
        int path = 0;
        while (path < tail && tail <= limit) {
            // A loop whose end is fixed needs no bounds checks on its counter.
            for (int end = tail; path < end; path++) {
                long node = nodes[path];
                long sets = cells[path];
                long rest = sets & (sets - 1);
                nodes[tail] = node;
                cells[tail] = rest;
                tail += oneIfAnyToTry(rest);

                int cell = Long.numberOfTrailingZeros(sets);
                indexes[path] = FlatTrie.childAfter(node, masks.earlierEdges(cell));
                // The cells to try are among the unused ones, so this has the unused ones in both halves.
                long unused = sets | Long.rotateLeft(sets, Integer.SIZE);
                cells[path] = unused & othersAndNeighbours[cell];
            }
        }
        return tail;
    }

    /** With nothing else in the loop, the processor waits for many cache misses at once. */
    private void fetchNodes(int paths) {
        for (int path = 0; path < paths; path++) {
            frontier.nodes[path] = trie.nodes[frontier.indexes[path]];
        }
    }

    private void noteWords(int paths) {
        int found = hitCount;
        for (int path = 0; path < paths; path++) {
            hits[found] = frontier.indexes[path];
            found += FlatTrie.wordCount(frontier.nodes[path]);
        }
        hitCount = found;
    }

    /** Returns how many paths can grow further. */
    private int keepThoseThatGoOn(int paths) {
        long[] nodes = frontier.nodes;
        long[] cells = frontier.cells;
        int kept = 0;
        for (int path = 0; path < paths; path++) {
            long node = nodes[path];
            long sets = cells[path] & masks.cellsThatContinue(node);
            nodes[kept] = node;
            cells[kept] = sets;
            kept += oneIfAnyToTry(sets);
        }
        return kept;
    }

    private static int oneIfAnyToTry(long sets) {
        return -(int) sets >>> (Integer.SIZE - 1);
    }
}
