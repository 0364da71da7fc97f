package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.search.InputSeries;
import io.gridjudge.judge.goal.search.SearchContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inputs of an audit on which all accepted solutions agree. They end at the first on which those do not. */
final class GeneratedInputs {
    private static final int MAX_INVALID_IN_A_ROW = 20;

    // Every survivor runs on each of them in a fresh process.
    private static final int TURNS_TO_LARGEST = 30;

    final List<InputSeries.Input> made = new ArrayList<>();
    final List<Diagnostic> invalid = new ArrayList<>();
    InputSeries.@Nullable Input dispute;
    private final InputSeries series;
    private int invalidInARow;

    GeneratedInputs(SearchContext context, AuditRequest request) throws IOException {
        Oracle oracle = new Oracle(context.ready(), context.accepted());
        series = new InputSeries(
                context.ready(),
                (draw, input) -> {
                    Oracle.Answer answer = oracle.asSearch(!draw.isExtreme()).ask(input);
                    return answer.dissent().isEmpty() || draw.isExtreme() ? answer : oracle.ask(input);
                },
                context.generators(request.generators()),
                request.seed(),
                TURNS_TO_LARGEST);
    }

    /** Returns nothing if they have ended before it, or the time has. */
    Optional<InputSeries.Input> get(int index, Deadline time) throws IOException {
        while (made.size() <= index
                && dispute == null
                && invalidInARow < MAX_INVALID_IN_A_ROW
                && !time.isOver()
                && !series.isExhausted()) {
            InputSeries.Input input = series.next().orElse(null);
            if (input == null) {
                continue;
            }
            invalidInARow = input.answer().objection() == null ? 0 : invalidInARow + 1;
            if (input.answer().isAgreed()) {
                made.add(input);
            } else if (invalidInARow > 0) {
                invalid.add(input.invalidity());
            } else {
                dispute = input;
            }
        }
        if (made.isEmpty() && invalidInARow >= MAX_INVALID_IN_A_ROW) {
            throw new JudgeException(
                            "none of " + invalid.size() + " generated inputs is valid",
                            "correct the generator, or the validator")
                    .withDetails(invalid.get(0).toString());
        }
        return index < made.size() && dispute == null ? Optional.of(made.get(index)) : Optional.empty();
    }
}
