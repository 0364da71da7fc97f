package io.gridjudge.solver.cli;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.Solver;
import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.WorkLimitException;
import io.gridjudge.solver.pack.Submissions;
import io.gridjudge.solver.task.ScorePipeline;
import io.gridjudge.solver.task.ScoredBoggle;
import io.gridjudge.solver.task.WordPuzzle;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.BoardReader;
import io.gridjudge.solver.text.StandardOutput;
import io.gridjudge.solver.text.Text;
import java.util.Arrays;

/** The entry point of {@code solver-cli.jar}. A command loads only what it needs, since that is most of a short run's time. */
public final class SolverCli {
    private static final int BAD_INPUT = 1;
    private static final int BAD_USAGE = 2;

    private SolverCli() {}

    public static void main(String[] args) {
        int status = BAD_INPUT;
        try {
            run(args);
            StandardOutput.check();
            return;
        } catch (BadInputException | WorkLimitException e) {
            System.err.println(e.getMessage());
        } catch (BadUsageException e) {
            System.err.println(e.getMessage());
            status = BAD_USAGE;
        } catch (OutOfMemoryError e) {
            System.err.println(
                    "Java ran out of memory for this input; allow more, as in JAVA_OPTS=-Xmx2g solver, or java -Xmx2g -jar solver-cli.jar");
        }
        System.exit(status);
    }

    private static void run(String[] args) throws BadInputException {
        int length = Math.min(args.length > 0 && args[0].equals("pack") ? 2 : 1, args.length);
        String name = String.join(" ", Arrays.copyOf(args, length));
        for (Command command : Command.values()) {
            if (command.words.equals(name)) {
                run(command, new Arguments(command, Arrays.copyOfRange(args, length, args.length)));
                return;
            }
        }
        if (name.equals("--version")) {
            StandardOutput.print("solver " + SolverCli.class.getPackage().getImplementationVersion() + "\n");
        } else if (name.endsWith("--help") || name.endsWith("-h")) {
            StandardOutput.print(Command.overview());
        } else {
            throw new BadUsageException((name.isEmpty() ? "" : "There is no command \"" + name + "\".\n")
                    + Command.overview().strip());
        }
    }

    private static void run(Command command, Arguments given) throws BadInputException {
        if (given.has(Flag.HELP)) {
            StandardOutput.print(command.help());
            return;
        }
        switch (command) {
            case SOLVE -> StandardOutput.print(SolveCommand.answer(given));
            case SCORE -> score(given);
            case BEST -> new BoardCommands(given).best();
            case ROLL -> new BoardCommands(given).roll();
            case WORD_PUZZLE -> {
                Strategy strategy = given.strategy(WordPuzzle.DEFAULT_STRATEGY);
                DictionaryOptions words = new DictionaryOptions(given);
                StandardOutput.print(
                        WordPuzzle.answer(Text.read(given.file()), words.read(), words.spelling(), strategy));
            }
            case BOGGLE -> {
                Strategy strategy = given.strategy(ScoredBoggle.DEFAULT_STRATEGY);
                StandardOutput.print(ScoredBoggle.answer(Text.read(given.file()), strategy));
            }
            case PACK_WORD_PUZZLE -> new SubmissionFile(given).writeWordPuzzle(new DictionaryOptions(given));
            case PACK_BOGGLE -> new SubmissionFile(given).write(Submissions.boggle());
        }
    }

    private static void score(Arguments given) throws BadInputException {
        DictionaryOptions dictionary = new DictionaryOptions(given);
        Lexicon lexicon = dictionary.read();
        BoardReader boards = BoardInput.open(given, dictionary, lexicon);
        // A cell takes about a byte.
        Solver solver = StrategyChoice.of(given, lexicon, given.rules(), boards.bytesAhead());
        new ScorePipeline(boards, solver, given.threads()).run();
    }
}
