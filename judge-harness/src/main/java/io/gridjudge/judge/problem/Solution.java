package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.Expectation;
import java.util.List;

/**
 * Something to run on every case of a problem.
 *
 * @param bounds what its times say about the time limit
 */
public record Solution(
        String name, Code code, List<String> arguments, Expectation expectation, List<TimeLimitRules.Bound> bounds) {}
