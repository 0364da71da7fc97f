package io.gridjudge.judge.build;

import io.gridjudge.judge.text.ProgramOutput;

/** The source is at fault. When the judge is, as with a missing compiler, a {@code JudgeException} says so. */
public final class CompileException extends RuntimeException {
    private static final int SHOWN_LINES = 20;

    CompileException(String compilerOutput) {
        super(ProgramOutput.firstLines(compilerOutput.strip().lines().toList(), SHOWN_LINES));
    }
}
