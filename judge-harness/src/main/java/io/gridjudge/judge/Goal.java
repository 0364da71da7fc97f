package io.gridjudge.judge;

/** Something that the judge can be asked to do, as a message may name it. */
public enum Goal {
    VERIFY("Judge.verify"),
    COMPARE("Judge.compare"),
    NEW("Judge.newProblem"),
    ADD("Judge.add"),
    STRESS("Judge.stress");

    final String libraryName;

    Goal(String libraryName) {
        this.libraryName = libraryName;
    }
}
