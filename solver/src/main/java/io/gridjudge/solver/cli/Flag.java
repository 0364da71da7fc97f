package io.gridjudge.solver.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The options of all commands. One without a label takes no value. */
enum Flag {
    DICTIONARY("SOURCE", "A word list: a file, or an https, http or ftp URL. Default: the bundled list."),
    ENTRY("NAME", "The file to take from a zip that has several."),
    SHA256("HEX", "The checksum that SOURCE must have, before unpacking."),
    ENCODING("NAME", "The word list's encoding, such as windows-1252. Default: UTF-8 or UTF-16."),
    COLUMN("N|NAME|all", "The column of a table, or the field of JSON, that has the words."),
    LANGUAGE("CODE", "Spell the list and the board by a language's rules, such as es, de or tr."),
    FOLD_ACCENTS("", "Take all accents off the list and the board."),
    NO_NAMES("", "Leave out words with a capital, such as Plato and NATO."),
    STRATEGY("NAME", "How to search. Default: what suits the amount of work."),
    QU("", "A Q tile is QU. A tile written Qu always is."),
    MIN_LENGTH("N", "The fewest letters of a word. Default: 3."),
    VERBOSE("", "Say which strategy runs, and whether on vectors."),
    PATHS("", "Draw each word's path on the grid."),
    JSON("", "Print score, count and words as JSON."),
    THREADS("N", "How many threads search. Default: one for each processor."),
    SIZE("ROWSxCOLUMNS", "The board's size. Default: 4x4."),
    SEED("N", "Makes a run repeatable. Default: a random one."),
    SECONDS("N", "How long to search. Default: 10, or with --until as long as it takes."),
    UNTIL("SCORE", "Stop at this score, or this many words."),
    MAXIMIZE("score|words", "What to seek. Default: score."),
    INCLUDE("WORD,...", "Words that the board must have."),
    COUNT("N", "How many boards to make. Default: 1."),
    MIN_SCORE("N", "The least score of a board."),
    OUTPUT("FILE", "Where to write. Default: Main.java."),
    LIMIT("BYTES", "The largest size allowed. Default: 65536."),
    HELP("", "Show this help.");

    final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
    final String label;
    final String meaning;

    Flag(String label, String meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    @Nullable
    String letter() {
        return (this == VERBOSE || this == OUTPUT || this == HELP) ? word.substring(0, 1) : null;
    }

    @Override
    public String toString() {
        return "--" + word;
    }
}
