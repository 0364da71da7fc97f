package io.gridjudge.judge.build;

import io.gridjudge.judge.result.Verdict;

/** What came of building some code. */
public sealed interface BuildResult {
    record Built(Program program) implements BuildResult {}

    record Failed(Verdict verdict, String message) implements BuildResult {}
}
