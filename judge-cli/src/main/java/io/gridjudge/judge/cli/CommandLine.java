package io.gridjudge.judge.cli;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Shortlist;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.apache.commons.lang3.StringUtils;

/**
 * What the user has typed.
 *
 * @param folder where relative paths start
 * @param path empty if none is given
 */
record CommandLine(
        Goal goal, Path folder, String path, Map<Option, String> options, boolean isQuiet, boolean isVerbose) {
    static final String QUIET = "quiet";
    static final String VERBOSE = "verbose";
    private static final int MAX_TYPING_ERRORS = 2;

    /** Throws {@link JudgeException} for words that are no command. */
    static CommandLine parse(List<String> args, Path folder) {
        Goal goal = goalNamed(args.get(0));
        Options known = new Options().addOption("q", QUIET, false, "").addOption(null, VERBOSE, false, "");
        goal.options().forEach(option -> known.addOption(null, Spelling.word(option), true, ""));
        try {
            var parsed = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(known, withValues(args.subList(1, args.size()), goal, folder));
            Map<Option, String> given = new EnumMap<>(Option.class);
            for (Option option : goal.options()) {
                Optional.ofNullable(parsed.getOptionValues(Spelling.word(option)))
                        .ifPresent(values -> given.put(option, oneOf(option, values)));
            }
            List<String> paths = parsed.getArgList();
            if (paths.size() > 1) {
                throw new JudgeException(
                        "there are " + paths.size() + " paths: " + Shortlist.inOneLine(paths, 3),
                        "give one, and put a pattern in quotes");
            }
            return new CommandLine(
                    goal, folder, String.join("", paths), given, parsed.hasOption(QUIET), parsed.hasOption(VERBOSE));
        } catch (UnrecognizedOptionException e) {
            throw unknownOption(StringUtils.substringBefore(e.getOption(), "="), goal);
        } catch (MissingArgumentException e) {
            throw new JudgeException("--" + e.getOption().getLongOpt() + " has no value", "give one after it");
        } catch (ParseException e) {
            throw new JudgeException("" + e.getMessage(), helpOn(goal));
        }
    }

    static Goal goalNamed(String word) {
        List<String> words = Stream.of(Goal.values()).map(Spelling::word).toList();
        return Stream.of(Goal.values())
                .filter(goal -> Spelling.word(goal).equals(word))
                .findAny()
                .orElseThrow(() -> new JudgeException(
                        "there is no command \"" + word + "\"",
                        Names.nearest(word, words, MAX_TYPING_ERRORS)
                                .map(meant -> "did you mean " + meant + "?")
                                .orElse("start with one of " + String.join(", ", words))));
    }

    static boolean needsValue(Option option) {
        return option.type() != Option.Type.FLAG && !takesPort(option);
    }

    static boolean takesPort(Option option) {
        return option.type() == Option.Type.DEBUGGER_PORT || option.type() == Option.Type.COMPANION_PORT;
    }

    /** An option that needs no value must not take the path for one. A number after it is a port, unless it is a problem's folder. */
    private static String[] withValues(List<String> args, Goal goal, Path folder) {
        String[] words = args.toArray(String[]::new);
        for (int i = 0; i < words.length && !words[i].equals("--"); i++) {
            String next = i + 1 < words.length ? words[i + 1] : "";
            boolean isPortNext = next.matches("\\d+") && !Files.exists(folder.resolve(next));
            for (Option option : goal.options()) {
                if (words[i].equals(Spelling.PLAIN.flag(option))
                        && !needsValue(option)
                        && !(takesPort(option) && isPortNext)) {
                    words[i] += "=true";
                }
            }
        }
        return words;
    }

    /** Lists and filters add up. Of any other value, one would be dropped in silence. */
    private static String oneOf(Option option, String[] values) {
        boolean isList = option.type() == Option.Type.LIST
                || option.type() == Option.Type.PATHS
                || Set.of(Option.PROBLEM, Option.SOLUTION, Option.CASE, Option.GENERATOR)
                        .contains(option);
        if (values.length > 1 && !isList) {
            throw new JudgeException(Spelling.PLAIN.flag(option) + " is given twice", "keep one");
        }
        if (option.type() == Option.Type.FLAG && !values[0].matches("(?i)true|false")) {
            throw JudgeException.badValue(option, values[0], "give no value, or true or false");
        }
        return String.join(",", values);
    }

    private static JudgeException unknownOption(String typed, Goal goal) {
        List<String> own = goal.options().stream().map(Spelling.PLAIN::flag).toList();
        String asFlag = typed.replaceFirst("^-Djudge\\.", "--")
                .replaceFirst("^--(module|cp)$|^-cp$", Spelling.PLAIN.flag(Option.MODULE));
        return new JudgeException(
                Spelling.PLAIN.name(goal) + " has no option " + typed,
                Names.nearest(asFlag, own, MAX_TYPING_ERRORS)
                        .map(meant -> "did you mean " + meant + "?")
                        .orElse(helpOn(goal)));
    }

    private static String helpOn(Goal goal) {
        return "see " + Spelling.PLAIN.name(goal) + " --help";
    }

    Path resolve(String typed) {
        // No shell expands the sign in --input=~/a.txt.
        String home = Objects.toString(System.getenv("HOME"), System.getProperty("user.home"));
        return folder.resolve(typed.startsWith("~/") ? home + typed.substring(1) : typed)
                .normalize();
    }
}
