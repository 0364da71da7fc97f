package io.gridjudge.judge.author;

import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ProgramOutput;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An input on which a solution fails.
 *
 * @param answer the reference's output; null if it is the reference that fails
 */
record Counterexample(Path input, @Nullable Path answer, SolutionOutput output) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(Exception|Error)\\b");

    boolean isLike(Counterexample other) {
        return output.solution().equals(other.output.solution()) && kind().equals(other.kind());
    }

    /** Crashes are told apart by the exception that the program names, or else by their signal or status. */
    private String kind() {
        Matcher exception = EXCEPTION.matcher(output.message());
        String crash = exception.find() ? exception.group() : ProgramOutput.firstLine(output.message());
        return output.verdict() + (output.verdict() == Verdict.RTE ? crash : "");
    }
}
