package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.search.InputSeries;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inputs of an audit on which all accepted solutions agree. They end at the first on which those do not. */
final class GeneratedInputs {
    private static final int MAX_INVALID_IN_A_ROW = 20;

    final List<InputSeries.Input> made = new ArrayList<>();
    final List<Diagnostic> invalid = new ArrayList<>();
    InputSeries.@Nullable Input dispute;
    private final InputSeries series;
    private int invalidInARow;

    GeneratedInputs(InputSeries series) {
        this.series = series;
    }

    /** Returns nothing if they have ended before it, or the time has. */
    Optional<InputSeries.Input> get(int index, Deadline time) throws IOException {
        while (made.size() <= index && dispute == null && invalidInARow < MAX_INVALID_IN_A_ROW && !time.isOver()) {
            InputSeries.Input input = series.next();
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
