package io.gridjudge.solver.cli;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The commands, with the options that each takes. */
enum Command {
    SOLVE("solve", true, "Lists the words on one board of any size, with their points."),
    SCORE("score", true, "Reads one board a line, and prints one score a line, in order."),
    BEST("best", false, "Searches for the board with the highest score, or the most words."),
    ROLL("roll", false, "Makes boards to play, as dice do, one a line."),
    WORD_PUZZLE("word-puzzle", true, "Counts the words on a 5x5 board (BOJ 1165 and 13502)."),
    BOGGLE("boggle", true, "Reads words, then 4x4 boards, and scores each board (BOJ 9202)."),
    PACK_WORD_PUZZLE("pack word-puzzle", false, "Writes one file to submit, with the dictionary inside."),
    PACK_BOGGLE("pack boggle", false, "Writes one file to submit.");

    final String words;
    final boolean takesFile;
    private final String meaning;

    Command(String words, boolean takesFile, String meaning) {
        this.words = words;
        this.takesFile = takesFile;
        this.meaning = meaning;
    }

    Set<Flag> flags() {
        Set<Flag> flags = EnumSet.of(Flag.HELP);
        if (this != BOGGLE && this != PACK_BOGGLE) {
            flags.addAll(EnumSet.range(Flag.DICTIONARY, Flag.NO_NAMES));
        }
        if (compareTo(ROLL) <= 0) {
            flags.addAll(EnumSet.range(Flag.STRATEGY, Flag.VERBOSE));
        }
        flags.addAll(
                switch (this) {
                    case SOLVE -> List.of(Flag.PATHS, Flag.JSON);
                    case SCORE -> List.of(Flag.THREADS);
                    case BEST -> EnumSet.range(Flag.THREADS, Flag.INCLUDE);
                    case ROLL -> List.of(Flag.SIZE, Flag.SEED, Flag.COUNT, Flag.MIN_SCORE);
                    case WORD_PUZZLE, BOGGLE -> List.of(Flag.STRATEGY);
                    case PACK_WORD_PUZZLE, PACK_BOGGLE -> List.of(Flag.OUTPUT, Flag.LIMIT);
                });
        return flags;
    }

    String help() {
        StringBuilder text = new StringBuilder("Usage: solver " + words + " [OPTIONS]");
        text.append(takesFile ? " [FILE]\n" : "\n").append(meaning).append('\n');
        text.append(takesFile ? "Without a FILE, or with a dash, it reads standard input.\n" : "");
        text.append(compareTo(SCORE) <= 0 ? "A board such as tear/sino/plat/edms may take its place.\n\n" : "\n");
        for (Flag flag : flags()) {
            String names = (flag.letter() == null ? "" : "-" + flag.letter() + ", ") + flag + " " + flag.label;
            text.append("  %-23s %s\n".formatted(names, flag.meaning));
        }
        return text.toString();
    }

    static String overview() {
        StringBuilder text =
                new StringBuilder("Usage: solver COMMAND [OPTIONS]\nFinds dictionary words on letter grids.\n\n");
        for (Command command : values()) {
            text.append("  %-17s %s\n".formatted(command.words, command.meaning));
        }
        return text + "\nEach takes --help. The exit status is 1 for bad input, and 2 for bad usage.\n";
    }
}
