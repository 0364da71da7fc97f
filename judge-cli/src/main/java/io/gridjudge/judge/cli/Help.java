package io.gridjudge.judge.cli;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** The texts that the command makes of the table of goals and options: help, and completion for shells. */
final class Help {
    private static final int WIDTH = 100;
    private static final int INDENT = 30;
    private static final String COMPLETION = "completion";
    private static final List<String> EXAMPLES = """
            verify                           # all problems in or below this folder
            verify sum/Main.java             # one solution
            verify --problem 'boj/*' --case sample --fail-fast
            watch                            # judges again on every save
            watch --listen                   # also receives problems from Competitive Companion
            new two-sum
            new --from package.zip
            add sum --input my.txt
            add sum --seeds 1..20
            stress sum/Main.java --time-budget 10 --save
            audit sum --save
            compare sum --growth
            compare --baseline HEAD --max-slowdown 1.10
            run sum/Main.java < my.txt
            run sum --case 1 --debug
            profile sum/Main.java
            bundle sum/Main.java --sourcepath lib
            report --from shards
            """.lines().toList();

    private Help() {}

    /** Returns nothing if the words are a command to carry out. */
    static Optional<String> askedForBy(List<String> args) {
        List<String> words = new ArrayList<>(
                args.stream().takeWhile(word -> !word.equals("--")).toList());
        if (words.contains("--version")) {
            return Optional.of(Spelling.COMMAND + " " + Help.class.getPackage().getImplementationVersion() + "\n");
        }
        if (words.indexOf(COMPLETION) == 0) {
            return Optional.of(completion(words.size() > 1 ? words.get(1) : "bash"));
        }
        boolean isAsked =
                words.removeAll(List.of("--help", "-h")) || (words.indexOf("help") == 0 && words.remove("help"));
        if (words.isEmpty()) {
            return Optional.of(overview());
        }
        return isAsked ? Optional.of(on(CommandLine.goalNamed(words.get(0)))) : Optional.empty();
    }

    private static String overview() {
        return """
                Runs solutions against problem folders, under limits on time and memory.

                Usage: gridjudge COMMAND [PATH] [OPTIONS]

                PATH is a folder of problems, a problem's folder or one solution; by default the current folder.

                %s%s
                Examples:
                %s
                "gridjudge COMMAND --help" lists a command's options, and "gridjudge --version" shows the version.
                The exit status is 0 if it has passed, 1 if a solution is not as expected, and 2 for any error.
                """.formatted(
                        Stream.of(Goal.values())
                                .map(goal -> row(Spelling.word(goal), goal.meaning()))
                                .collect(Collectors.joining()),
                        row(COMPLETION + " bash|zsh|fish", "prints a script that completes commands and options"),
                        examples(line -> line.contains("#")));
    }

    private static String on(Goal goal) {
        Stream<String> options = goal.options().stream()
                // Those that say how programs are built and run are the least often needed.
                .sorted(Comparator.comparing(Option::bearsOnVerdicts))
                .map(option -> row(Spelling.PLAIN.flag(option) + valueOf(option), option.meaning()));
        return "Usage: %s [PATH] [OPTIONS]\n\nIt %s.\n\nExamples:\n%s\nOptions:\n%s%s%s"
                .formatted(
                        Spelling.PLAIN.name(goal),
                        plain(goal.meaning()),
                        examples(line -> line.startsWith(Spelling.word(goal) + " ")),
                        options.collect(Collectors.joining()),
                        row("-q, --" + CommandLine.QUIET, "shows only what has failed"),
                        row("--" + CommandLine.VERBOSE, "shows all tables, failures and warnings"));
    }

    private static String valueOf(Option option) {
        return switch (option.type()) {
            case FLAG -> "";
            case DEBUGGER_PORT, COMPANION_PORT -> " [PORT]";
            case WHOLE, SEED -> " N";
            case METER, SANDBOX -> " MODE";
            default -> " " + option.type();
        };
    }

    private static String examples(Predicate<String> isWanted) {
        return EXAMPLES.stream()
                .filter(isWanted)
                .map(line -> "  " + Spelling.COMMAND + " " + line + "\n")
                .collect(Collectors.joining());
    }

    private static String row(String name, String meaning) {
        return StringUtils.rightPad("  " + name, INDENT)
                + WordUtils.wrap(plain(meaning), WIDTH - INDENT, "\n" + " ".repeat(INDENT), false) + "\n";
    }

    private static String plain(String markdown) {
        return markdown.replace("`", "");
    }

    /** Whatever is no command and no option is completed as a file's name. */
    private static String completion(String shell) {
        String commands = Stream.of(Goal.values()).map(Spelling::word).collect(Collectors.joining(" "));
        return switch (shell) {
            case "bash" -> """
                    _gridjudge() {
                      local word=${COMP_WORDS[COMP_CWORD]} words=
                      if [ "$COMP_CWORD" = 1 ]; then
                        words="%s completion --help --version"
                      elif [ "${word#-}" != "$word" ]; then
                        case ${COMP_WORDS[1]} in
                    %s    esac
                      fi
                      COMPREPLY=($(compgen -W "$words" -- "$word"))
                    }
                    complete -o default -F _gridjudge gridjudge
                    """.formatted(commands, forEachGoal("      %s) words=\"%s\" ;;\n"));
            case "zsh" -> "autoload -U +X compinit bashcompinit && compinit && bashcompinit\n" + completion("bash");
            case "fish" ->
                "complete -c gridjudge -n __fish_use_subcommand -f -a '" + commands + "'\n"
                        + forEachGoal("complete -c gridjudge -n '__fish_seen_subcommand_from %s' %s\n")
                                .replace(" --", " -l ");
            default ->
                throw new JudgeException("there is no completion for \"" + shell + "\"", "name bash, zsh or fish");
        };
    }

    /** The format takes a command, and its options. */
    private static String forEachGoal(String format) {
        return Stream.of(Goal.values())
                .map(goal -> format.formatted(
                        Spelling.word(goal),
                        Stream.concat(
                                        goal.options().stream().map(Spelling::word),
                                        Stream.of(CommandLine.QUIET, CommandLine.VERBOSE, "help"))
                                .map(word -> "--" + word)
                                .collect(Collectors.joining(" "))))
                .collect(Collectors.joining());
    }
}
