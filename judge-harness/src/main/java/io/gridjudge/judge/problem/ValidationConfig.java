package io.gridjudge.judge.problem;

import io.gridjudge.judge.spec.InputSpec;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How inputs and outputs are checked: without output validators, by the default one. In an interactive problem, the first output validator is the interactor. The limits are the output validators'. Where solutions are methods, inputs and outputs are JSON values. Some checkers count on getting no white space at the end of a line or of a file. */
public record ValidationConfig(
        @Nullable InputSpec spec,
        List<AuxiliaryProgram> inputValidators,
        List<String> unrunInputValidators,
        List<AuxiliaryProgram> outputValidators,
        boolean interactive,
        int maxPasses,
        Limits limits,
        Points points,
        boolean comparesValues,
        boolean trimsOutputs) {
    /**
     * What the points of a testlib checker are.
     *
     * @param isScored whether the problem has scores at all
     * @param full the points that stand for a whole case; null if they are its score as they are, or if that is not given
     */
    public record Points(
            boolean isScored, boolean isGiven, @Nullable Double full) {}

    public static final Limits DEFAULT_LIMITS = new Limits(Duration.ofSeconds(60), 2048 * 1024, 8 << 20, null);

    /** Input validators and generators have no part in judging, so a package's limits can only give them more. */
    public Limits preparationLimits() {
        return new Limits(
                Collections.max(List.of(limits.cpuTime(), DEFAULT_LIMITS.cpuTime())),
                Math.max(limits.memoryKiB(), DEFAULT_LIMITS.memoryKiB()),
                Math.max(limits.outputBytes(), DEFAULT_LIMITS.outputBytes()),
                null);
    }

    /** Tells whether a solution's output depends on the input alone, and so can serve as an answer. */
    public boolean isBatch() {
        return !interactive && maxPasses == 1;
    }

    public boolean checksInputs() {
        return spec != null || !inputValidators.isEmpty();
    }
}
