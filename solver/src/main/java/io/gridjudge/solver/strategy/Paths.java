package io.gridjudge.solver.strategy;

/** A list of paths along a {@link FlatTrie}, an array for each field, which its users fill and read directly. */
final class Paths {
    /** The {@link FlatTrie#offset} of the node that each path has come to. */
    final int[] offsets = new int[PathSearch.ROOM];

    /** The cells that the path has not used. */
    final int[] unused = new int[PathSearch.ROOM];

    /** Those of them that it goes on to: at least one, and each with a tile for which the node has a child. */
    final int[] next = new int[PathSearch.ROOM];
}
