package io.gridjudge.judge.result;

/** The judgement on a run or a solution. */
public enum Verdict {
    AC("accepted"),
    WA("wrong answer"),
    TLE("time limit exceeded"),
    MLE("memory limit exceeded"),
    OLE("output limit exceeded"),
    RTE("run-time error"),
    CE("compile error"),
    SLE("source limit exceeded"),
    /** The judge or the problem is at fault, never the solution. */
    JE("judge error");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

    /** Returns the verdict in words, as in "wrong answer". */
    public String meaning() {
        return meaning;
    }
}
