package io.gridjudge.solver.cli;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.TileSpelling;
import java.io.File;

/** Where {@code solve} and {@code score} get their boards. */
final class BoardInput {
    /** With fewer, a word without a slash is more likely a mistyped file name. */
    private static final int FEWEST_CELLS_WITHOUT_SLASH = 16;

    private BoardInput() {}

    static BoardReader open(Arguments given, DictionaryOptions dictionary, Lexicon words) throws BadInputException {
        String file = given.file();
        if (file.equals("-") && "-".equals(dictionary.source)) {
            throw new BadInputException("standard input", "cannot hold both words and boards; name a file for one");
        }
        TileSpelling tiles = new TileSpelling(dictionary.spelling(), words, System.err);
        return isBoard(file)
                ? BoardReader.of(file, given.has(Flag.QU), tiles, System.err)
                : BoardReader.open(file, given.has(Flag.QU), tiles, System.err);
    }

    /** A dot is a blocked cell, so {@code data/a.in} would be a board too. */
    private static boolean isBoard(String file) throws BadInputException {
        int slash = file.indexOf('/');
        boolean startsInAFolder = slash >= 0 && new File(file.substring(0, slash + 1)).exists();
        if (file.equals("-")
                || new File(file).exists()
                || startsInAFolder
                || (file.contains(".") && file.matches("(?is).*\\.(in|txt|[ct]sv|json)"))) {
            return false;
        }
        try {
            return Board.parse(file).cells() >= FEWEST_CELLS_WITHOUT_SLASH || !file.matches("[\\p{L}.]+");
        } catch (IllegalArgumentException e) {
            if (slash < 0 && file.length() < FEWEST_CELLS_WITHOUT_SLASH) {
                return false;
            }
            throw new BadInputException(file, "is no file, and no board: " + e.getMessage());
        }
    }
}
