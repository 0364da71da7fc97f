package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.notation.LineText;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The input of scored Boggle: a count and that many words, then a count and that many 4x4 boards. */
public record BoggleInput(Lexicon lexicon, List<Board> boards) {
    private static final int SIDE = 4;
    private static final int MAX_COUNT_DIGITS = 18;

    /** Reads a whole text, and tells {@code notes} how many entries of the list it skipped, if any. */
    public static BoggleInput read(Text text, PrintStream notes) throws BadInputException {
        Lines header = new Lines(text, 0);
        long wordCount = count(header, "words");
        // The boards are few, so looking from the end saves a pass over the words.
        int boardsStart = lastCountLine(text, header.end(), text.bytes.length);
        if (boardsStart < 0) {
            throw header.error("no count of boards follows the words; add it on a line of its own, then the boards");
        }
        Lexicon lexicon = WordLists.readLines(text, header.end(), boardsStart, "");
        long listed = (long) lexicon.size() + lexicon.skipped();
        if (listed != wordCount) {
            int earlier = lastCountLine(text, header.end(), boardsStart);
            if (earlier >= 0) {
                // What looked like the count may be a row of digits; reading from the real count says so.
                boards(text, earlier);
            }
            throw header.error("the count says " + wordCount + " words, but " + listed + " follow; correct the count");
        }
        List<Board> boards = boards(text, boardsStart);
        WordLists.noteSkipped(lexicon, text.name, notes);
        return new BoggleInput(lexicon, boards);
    }

    private static List<Board> boards(Text text, int offset) throws BadInputException {
        Lines header = new Lines(text, offset);
        long count = count(header, "boards");
        Lines lines = new Lines(text, header.end());
        List<Board> boards = new ArrayList<>();
        for (String first = lines.next(); first != null; first = lines.next()) {
            boards.add(Board.ofTiles(SIDE, SquareBoards.read(first, lines, SIDE)));
        }
        if (boards.size() != count) {
            throw header.error(
                    "the count says " + count + " boards, but " + boards.size() + " follow; correct the count");
        }
        return boards;
    }

    private static long count(Lines lines, String what) throws BadInputException {
        String line = lines.next();
        if (line == null || !isCount(line)) {
            throw lines.error(
                    "expected the number of " + what + ", found " + (line == null ? "nothing" : LineText.quoted(line)));
        }
        return Long.parseLong(line);
    }

    /** Returns where the last line of {@code [from, to)} that holds just a number starts, or -1. */
    private static int lastCountLine(Text text, int from, int to) {
        int end = to;
        boolean hasDigit = false;
        for (int at = to - 1; at >= from; at--) {
            if (text.isLineEnd(at)) {
                if (hasDigit && isCount(Lines.clean(text, at + 1, end))) {
                    return at + 1;
                }
                end = at;
                hasDigit = false;
            } else {
                hasDigit |= text.bytes[at] >= '0' && text.bytes[at] <= '9';
            }
        }
        return -1;
    }

    private static boolean isCount(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) < '0' || line.charAt(i) > '9') {
                return false;
            }
        }
        return !line.isEmpty() && line.length() <= MAX_COUNT_DIGITS;
    }
}
