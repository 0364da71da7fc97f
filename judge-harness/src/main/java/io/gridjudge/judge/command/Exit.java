package io.gridjudge.judge.command;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Shortlist;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a command has ended. The message is safe to show, and empty if it has passed. */
public record Exit(
        Outcome.Status status, String message, @Nullable Throwable cause) {
    private static final int MAX_LISTED = 20;

    /** An error outweighs a failure. */
    static Exit of(List<? extends Outcome> outcomes, String failureHeading) {
        List<Diagnostic> errors =
                outcomes.stream().flatMap(outcome -> outcome.errors().stream()).toList();
        List<Diagnostic> failures = outcomes.stream()
                .flatMap(outcome -> outcome.failures().stream())
                .toList();
        if (!errors.isEmpty()) {
            return new Exit(Outcome.Status.ERROR, listed("Could not judge:", errors), null);
        }
        return failures.isEmpty()
                ? new Exit(Outcome.Status.PASSED, "", null)
                : new Exit(Outcome.Status.FAILED, listed(failureHeading, failures), null);
    }

    /** For what has kept a command from its work. */
    public static Exit of(Exception failure, FrontEnd frontEnd) {
        JudgeException fault = JudgeException.of(failure);
        return new Exit(
                Outcome.Status.ERROR,
                ControlChars.escapeLines(fault.diagnostic(frontEnd).toString()),
                fault.getCause());
    }

    private static String listed(String heading, List<Diagnostic> diagnostics) {
        Stream<String> lines = diagnostics.stream().map(Diagnostic::summary).map(ControlChars::escape);
        return heading + "\n  " + String.join("\n  ", Shortlist.lines(lines.toList(), MAX_LISTED));
    }
}
