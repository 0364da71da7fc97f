package io.gridjudge.solver.text;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Spells a board's tiles as the list's words are, and warns once of each letter beyond A to Z that no word has. */
public final class TileSpelling {
    private final Spelling spelling;
    private final Lexicon lexicon;
    private final PrintStream notes;
    private final BitSet checked = new BitSet();

    public TileSpelling(Spelling spelling, Lexicon lexicon, PrintStream notes) {
        this.spelling = spelling;
        this.lexicon = lexicon;
        this.notes = notes;
    }

    String unchecked(String tile) {
        return spelling.of(tile);
    }

    Board boardOf(int columns, List<String> tiles) {
        List<String> spelt = new ArrayList<>(tiles.size());
        for (String tile : tiles) {
            spelt.add(spelling.of(tile));
        }
        Board board = Board.ofTiles(columns, spelt);
        for (int cell = 0; cell < board.cells(); cell++) {
            for (char letter : board.tile(cell).toCharArray()) {
                if (letter > 'Z' && !checked.get(letter)) {
                    check(letter);
                }
            }
        }
        return board;
    }

    private void check(char letter) {
        checked.set(letter);
        for (int word = 0; word < lexicon.size(); word++) {
            for (int position = 0; position < lexicon.length(word); position++) {
                if (lexicon.letter(word, position) == letter) {
                    return;
                }
            }
        }
        notes.println("Warning: no word of the list has the board's " + letter
                + "; if the list spells it otherwise, name its " + ListOptions.LANGUAGE);
    }
}
