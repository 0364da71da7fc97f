package io.gridjudge.judge.cli;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.command.ShellFrontEnd;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Spells options in kebab case. Its commands repeat the path that this run was given, unless that is empty. */
record Spelling(String path, Map<Option, String> given) implements ShellFrontEnd {
    static final String COMMAND = "gridjudge";
    static final Spelling PLAIN = new Spelling("", Map.of());

    static String word(Goal goal) {
        return goal.name().toLowerCase(Locale.ROOT);
    }

    /** Without a build there are no modules, so the classes are named as java names them. */
    static String word(Option option) {
        return option == Option.MODULE
                ? "class-path"
                : option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String name(Goal goal) {
        return COMMAND + " " + word(goal);
    }

    @Override
    public String name(Option option) {
        return "--" + word(option);
    }

    @Override
    public List<String> start(Goal goal) {
        return path.isEmpty()
                ? List.of(COMMAND, word(goal))
                : List.of(COMMAND, word(goal), path.replaceFirst("^-", "./-"));
    }
}
