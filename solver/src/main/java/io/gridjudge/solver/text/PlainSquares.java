package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A short cut for the usual line of a long file of boards: a small square of A to Z, with nothing else. */
final class PlainSquares {
    private static final int MAX_CELLS = 100;

    /** Negative for a sign that takes the long way, as the last one does for all above it. */
    private final byte[] codeBySign = new byte['z' + 2];

    private byte[] codes = {};
    private int side;

    PlainSquares(boolean qIsQu, TileSpelling spelling) {
        Arrays.fill(codeBySign, (byte) -1);
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            codeBySign[letter] = (byte) (qIsQu && letter == 'Q' ? Board.QU : letter - 'A');
            String small = String.valueOf(Character.toLowerCase(letter));
            // A Turkish i is no I.
            codeBySign[small.charAt(0)] = spelling.unchecked(small).equals(small) ? codeBySign[letter] : -1;
        }
    }

    /** Returns null for any other line. */
    @Nullable
    Board parse(String line) {
        if (line.length() != codes.length && line.length() <= MAX_CELLS) {
            side = (int) Math.sqrt(line.length());
            codes = new byte[side * side];
        }
        if (line.length() != codes.length || side == 0 || line.contains("Qu")) {
            return null;
        }
        int all = 0;
        for (int cell = 0; cell < codes.length; cell++) {
            codes[cell] = codeBySign[Math.min(line.charAt(cell), codeBySign.length - 1)];
            all |= codes[cell];
        }
        return all < 0 ? null : Board.ofCodes(side, codes);
    }
}
