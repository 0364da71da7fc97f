package io.gridjudge.solver.cli;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.BoardSearch;
import io.gridjudge.solver.Dice;
import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.StandardOutput;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that make boards: {@code best} and {@code roll}. */
final class BoardCommands {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,2})(?:[xX\u00D7]([1-9]\\d{0,2}))?");

    private final Arguments given;
    private final int rows;
    private final int columns;
    private final long seed;
    private final DictionaryOptions dictionary;
    private final Lexicon lexicon;
    private final Dice dice;

    BoardCommands(Arguments given) throws BadInputException {
        this.given = given;
        Matcher size = SIZE.matcher(given.text(Flag.SIZE, "4"));
        if (!size.matches()) {
            throw new BadUsageException(Flag.SIZE + " takes rows and columns from 1 to 999, as in 4x4");
        }
        rows = Integer.parseInt(size.group(1));
        columns = size.group(2) == null ? rows : Integer.parseInt(size.group(2));
        seed = given.number(Flag.SEED, new SplittableRandom().nextLong(), Long.MIN_VALUE, Long.MAX_VALUE);
        dictionary = new DictionaryOptions(given);
        lexicon = dictionary.read();
        dice = given.has(Flag.QU) ? Dice.of(lexicon).withQu() : Dice.of(lexicon);
    }

    /** Returns the board as {@code score} reads it, which takes a line without a slash for a square. */
    static String line(Board board) {
        return board.rows() == 1 && board.cells() > 1 ? board + "/" : board.toString();
    }

    void best() throws BadInputException {
        String goal = given.text(Flag.MAXIMIZE, "score").toLowerCase(Locale.ROOT);
        String seconds = given.text(Flag.SECONDS, "1");
        List<String> words = given.all(Flag.INCLUDE).stream()
                .flatMap(list -> Stream.of(list.split(",")))
                .map(dictionary.spelling()::of)
                .toList();
        if (!goal.matches("score|words")) {
            throw new BadUsageException(Flag.MAXIMIZE + " takes score or words");
        } else if (!seconds.matches("\\d*\\.?\\d+([eE]-?\\d+)?") || Double.parseDouble(seconds) == 0) {
            throw new BadUsageException(Flag.SECONDS + " takes a number above 0");
        } else if (given.has(Flag.QU) && words.stream().anyMatch(word -> word.matches("(?is).*q(?!u).*"))) {
            throw new BadUsageException("With --qu, no board has a Q without a U; leave out --qu, or that word");
        }
        Rules rules = goal.equals("words") ? given.rules().withOnePointPerWord() : given.rules();
        Solver solver = StrategyChoice.of(given, lexicon, rules, Long.MAX_VALUE);
        BoardSearch search =
                BoardSearch.of(solver, dice, rows, columns).seed(seed).threads(given.threads());
        int target = (int) given.number(Flag.UNTIL, 0, 0, Integer.MAX_VALUE);
        if (given.has(Flag.SECONDS)) {
            search.timeLimit(Duration.ofNanos((long) (Double.parseDouble(seconds) * 1e9)));
        }
        if (given.has(Flag.UNTIL)) {
            search.until(target);
        }
        try (BestSoFar progress = new BestSoFar(goal.equals("words") ? goal : "points")) {
            if (search.including(words).onImprovement(progress::improve).run().score() < target) {
                progress.note("The time ran out before a board reached " + target);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--include", String.valueOf(e.getMessage()));
        }
    }

    void roll() throws BadInputException {
        long count = given.number(Flag.COUNT, 1, 0, Long.MAX_VALUE);
        int minScore = (int) given.number(Flag.MIN_SCORE, 0, 0, Integer.MAX_VALUE);
        Solver solver = StrategyChoice.of(given, lexicon, given.rules(), 0);
        SplittableRandom random = new SplittableRandom(seed);
        for (long made = 0; made < count; made++) {
            Board board = minScore == 0
                    ? dice.roll(rows, columns, random)
                    : dice.roll(rows, columns, random, solver, minScore).orElse(null);
            if (board == null) {
                throw new BadInputException(
                        "--min-score " + minScore,
                        "seems out of reach on a board of " + rows + "x" + columns
                                + " with this word list; ask for less, or see what the command best finds");
            }
            StandardOutput.print(line(board) + "\n");
        }
    }
}
