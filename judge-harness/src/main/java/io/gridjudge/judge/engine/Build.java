package io.gridjudge.judge.engine;

import io.gridjudge.judge.program.Program;
import io.gridjudge.judge.verdict.Verdict;

/** What came of building some code. */
sealed interface Build {
    record Built(Program program) implements Build {}

    record Failed(Verdict verdict, String message) implements Build {}
}
