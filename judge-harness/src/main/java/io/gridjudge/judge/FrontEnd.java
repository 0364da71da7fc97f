package io.gridjudge.judge;

import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Spells options, goals and commands in messages and reports. By default it uses this library's own names. */
public interface FrontEnd {
    /** For a program that calls {@code Judge} itself. */
    FrontEnd LIBRARY = new FrontEnd() {};

    /** Returns an option's name, to speak of it. */
    default String name(Option option) {
        return option.libraryName;
    }

    /** Returns a goal's name. */
    default String name(Goal goal) {
        return goal == Goal.NEW ? "Judge.newProblem" : "Judge." + goal.name().toLowerCase(Locale.ROOT);
    }

    /** Returns what the user types to give an option, up to its value. */
    default String flag(Option option) {
        return name(option);
    }

    /** Returns the command for a goal with these options, and with all else that bears on verdicts as it is now. */
    default String command(Goal goal, Map<Option, String> options) {
        StringJoiner command = new StringJoiner(", ", name(goal) + " with ", "");
        new TreeMap<>(options).forEach((option, value) -> command.add(flag(option) + "=" + value));
        return command.toString();
    }
}
