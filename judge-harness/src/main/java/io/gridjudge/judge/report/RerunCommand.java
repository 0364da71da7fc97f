package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.text.Globs;
import java.util.EnumMap;
import java.util.Map;

/** Has the front end spell the command that runs one failure again. */
record RerunCommand(FrontEnd frontEnd) {
    /** Without the name of a case, it runs them all. */
    String of(String problem, String solution, String test) {
        Map<Option, String> options = new EnumMap<>(Option.class);
        options.put(Option.PROBLEM, Globs.literal(problem));
        options.put(Option.SOLUTION, Globs.literal(solution));
        options.put(Option.CASE, Globs.literal(test));
        options.remove(Option.CASE, "");
        return frontEnd.command(Goal.VERIFY, options);
    }
}
