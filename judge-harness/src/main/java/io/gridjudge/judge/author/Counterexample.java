package io.gridjudge.judge.author;

import io.gridjudge.judge.result.CaseResult;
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
record Counterexample(Path input, @Nullable Path answer, SolutionOutput said) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(Exception|Error)\\b");

    boolean isLike(Counterexample other) {
        return said.solution().equals(other.said.solution()) && way().equals(other.way());
    }

    /** Crashes are told apart by their exception, or else by their signal or status. */
    private String way() {
        CaseResult result = said.result();
        Matcher exception = EXCEPTION.matcher(result.message());
        String crash = exception.find() ? exception.group() : ProgramOutput.firstLine(result.message());
        return result.verdict() + (result.verdict() == Verdict.RTE ? crash : "");
    }
}
