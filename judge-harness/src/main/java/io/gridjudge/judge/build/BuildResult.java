package io.gridjudge.judge.build;

import io.gridjudge.judge.result.Verdict;

/** AC if a program can be run, and else SLE, CE or JE with the reason. */
public record BuildResult(Verdict verdict, String message) {
    public static final BuildResult SUCCESS = new BuildResult(Verdict.AC, "");

    public boolean succeeded() {
        return verdict == Verdict.AC;
    }
}
