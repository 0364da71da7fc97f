package io.gridjudge.judge.result;

import io.gridjudge.judge.Diagnostic;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem's solutions, fastest first and failing ones last; or the error that kept them from being compared.
 *
 * @param heaviestCase the case on which they took longest together
 * @param emptyProgramMillis by language, the CPU time of one run of a program that does nothing
 * @param notes what the ranks alone would hide
 */
public record ComparedProblem(
        String name,
        @Nullable Diagnostic error,
        int rounds,
        @Nullable String heaviestCase,
        Map<String, Double> emptyProgramMillis,
        List<String> notes,
        List<ComparedSolution> solutions) {}
