package io.gridjudge.solver.strategy;

import io.gridjudge.solver.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A searched board whose paths are kept for its variations. A path that avoids the changed cells is still there, so a
 * variation has only to go on from such paths into the changed cells, and to drop the words that have no such path. Not
 * for use by several threads.
 */
final class BaseBoard {
    /** A path, with the index of its node, the cells that it has not used, and those of them beside its end. */
    record Path(int index, long node, int unused, int beside) {}

    final SmallBoard board = new SmallBoard();
    final BaseWords words;

    private final List<Path> paths = new ArrayList<>();
    /** By cell and edge, the paths that can go on that way: unused cells above the offset. Made when first needed. */
    private final long[][][] pathsInto;

    /** The board must be known to fit a {@link PathSearch}. */
    BaseBoard(Board common, FlatTrie trie) {
        board.load(common);
        pathsInto = new long[board.cells][][];
        paths.add(new Path(FlatTrie.ROOT, trie.nodes[FlatTrie.ROOT], board.allCells, board.allCells));
        for (int i = 0; i < paths.size(); i++) {
            addLonger(paths.get(i), trie);
        }
        words = new BaseWords(paths, board, trie);
    }

    private void addLonger(Path path, FlatTrie trie) {
        for (int rest = path.beside; rest != 0; rest &= rest - 1) {
            int cell = Integer.numberOfTrailingZeros(rest);
            if (FlatTrie.hasEdge(path.node, board.edgeByCell[cell])) {
                int index = FlatTrie.offset(path.node) + board.edgeByCell[cell];
                int unused = path.unused ^ (1 << cell);
                paths.add(new Path(index, trie.nodes[index], unused, unused & (int) board.othersAndNeighbours[cell]));
            }
        }
    }

    /**
     * Adds to a list the paths that avoid the changed cells and can go on into one of them by the edge, each with that
     * cell alone as its next. Returns the list's new length.
     */
    int addPathsInto(int cell, int edge, int changed, Paths list, int length) {
        if (pathsInto[cell] == null) {
            pathsInto[cell] = findPathsInto(cell);
        }
        int end = length;
        for (long path : pathsInto[cell][edge]) {
            int unused = (int) (path >>> Integer.SIZE);
            list.offsets[end] = (int) path;
            list.unused[end] = unused;
            int oneIfUnbroken = ((changed & ~unused) - 1) >>> (Integer.SIZE - 1);
            end += oneIfUnbroken;
        }
        Arrays.fill(list.next, length, end, 1 << cell);
        return end;
    }

    private long[][] findPathsInto(int cell) {
        int[] counts = new int[FlatTrie.NO_EDGE + 1];
        long[][] byEdge = new long[counts.length][1];
        for (Path path : paths) {
            int edges = (path.beside & 1 << cell) == 0 ? 0 : FlatTrie.edges(path.node);
            for (; edges != 0; edges &= edges - 1) {
                int edge = Integer.numberOfTrailingZeros(edges);
                if (counts[edge] == byEdge[edge].length) {
                    byEdge[edge] = Arrays.copyOf(byEdge[edge], 4 * counts[edge]);
                }
                byEdge[edge][counts[edge]++] = (long) path.unused << Integer.SIZE | FlatTrie.offset(path.node);
            }
        }
        for (int edge = 0; edge < counts.length; edge++) {
            byEdge[edge] = Arrays.copyOf(byEdge[edge], counts[edge]);
        }
        return byEdge;
    }
}
