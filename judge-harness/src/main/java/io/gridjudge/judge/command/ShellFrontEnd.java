package io.gridjudge.judge.command;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.SystemUtils;

/** A front end whose commands are typed into a shell. Those that it spells keep the options that this run was given. */
public interface ShellFrontEnd extends FrontEnd {
    /** Returns the words that come before a command's options. */
    List<String> start(Goal goal);

    Map<Option, String> given();

    @Override
    default String command(Goal goal, Map<Option, String> options) {
        Set<Option> ofSearch = Set.of(
                Option.PROBLEM,
                Option.SOLUTION,
                Option.REFERENCE,
                Option.GENERATOR,
                Option.TIME_BUDGET,
                Option.MAX_INPUTS);
        Map<Option, String> all = new TreeMap<>(given());
        all.keySet()
                .removeIf(option -> !option.bearsOnVerdicts() && !(goal == Goal.STRESS && ofSearch.contains(option)));
        all.putAll(options);
        List<String> words = new ArrayList<>(start(goal));
        all.forEach((option, value) -> words.add(flag(option) + "=" + value));
        return words.stream()
                .map(SystemUtils.IS_OS_WINDOWS ? ShellWords::forWindows : ShellWords::forPosix)
                .collect(Collectors.joining(" "));
    }
}
