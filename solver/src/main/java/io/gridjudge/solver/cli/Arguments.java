package io.gridjudge.solver.cli;

import io.gridjudge.solver.Rules;
import io.gridjudge.solver.Strategy;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** What follows a command's name. A value that does not fit throws {@link BadUsageException}. */
final class Arguments {
    private static final int MAX_COUNT = 999;

    private final CommandLine parsed;

    Arguments(Command command, String[] words) {
        Options known = new Options();
        for (Flag flag : command.flags()) {
            known.addOption(flag.letter(), flag.word, !flag.label.isEmpty(), "");
        }
        String remedy = "; solver " + command.words + " --help lists the options";
        try {
            parsed = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(known, words);
        } catch (ParseException e) {
            throw new BadUsageException(e.getMessage() + remedy);
        }
        List<String> files = parsed.getArgList();
        if (files.size() > (command.takesFile ? 1 : 0)) {
            throw new BadUsageException("Unexpected argument: " + files.get(files.size() - 1) + remedy);
        }
    }

    /** A dash stands for standard input. */
    String file() {
        return parsed.getArgList().isEmpty() ? "-" : parsed.getArgList().get(0);
    }

    boolean has(Flag flag) {
        return parsed.hasOption(flag.word);
    }

    List<String> all(Flag flag) {
        return has(flag) ? List.of(parsed.getOptionValues(flag.word)) : List.of();
    }

    @Nullable
    String text(Flag flag) {
        List<String> all = all(flag);
        if (all.size() > 1) {
            throw new BadUsageException(flag + " is given twice; give it once");
        }
        return all.isEmpty() ? null : all.get(0);
    }

    String text(Flag flag, String usual) {
        return Objects.requireNonNullElse(text(flag), usual);
    }

    long number(Flag flag, long usual, long least, long most) {
        try {
            long number = Long.parseLong(text(flag, "" + usual));
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            // The message is the same.
        }
        throw new BadUsageException(flag + " takes a whole number from " + least + " to " + most);
    }

    int threads() {
        return (int)
                number(Flag.THREADS, Math.min(Runtime.getRuntime().availableProcessors(), MAX_COUNT), 1, MAX_COUNT);
    }

    Rules rules() {
        return Rules.standard()
                .withMinLength((int) number(Flag.MIN_LENGTH, Rules.standard().minLength(), 1, MAX_COUNT));
    }

    Strategy strategy(String usual) {
        try {
            return Strategy.named(text(Flag.STRATEGY, usual));
        } catch (IllegalArgumentException e) {
            throw new BadUsageException(e.getMessage());
        }
    }
}
