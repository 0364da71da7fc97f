package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.text.ProgramOutput;

/** The source is at fault. When the judge is, as with a missing compiler, a {@code JudgeException} says so. */
public final class CompileException extends RuntimeException {
    private static final int SHOWN_LINES = 20;

    /** Whether the compiler was stopped at a limit, which a faster machine might not reach. */
    public final boolean wasStopped;

    /** Whether it compiles, but has nothing to start. */
    public final boolean lacksMain;

    public final String wholeOutput;

    public CompileException(String compilerOutput) {
        this(compilerOutput, false);
    }

    public CompileException(String compilerOutput, boolean wasStopped) {
        this(compilerOutput, wasStopped, false);
    }

    private CompileException(String compilerOutput, boolean wasStopped, boolean lacksMain) {
        super(ProgramOutput.firstLines(compilerOutput.strip().lines().toList(), SHOWN_LINES));
        wholeOutput = compilerOutput;
        this.wasStopped = wasStopped;
        this.lacksMain = lacksMain;
    }

    public static CompileException withoutMain(String message) {
        return new CompileException(message, false, true);
    }
}
