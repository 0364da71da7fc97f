package io.gridjudge.judge;

/**
 * Which programs are built and run in a sandbox, where they see no answer, no other solution and no network. If one has
 * to be and bubblewrap does not work here, nothing is judged.
 */
public enum Sandbox {
    /** Those that {@code sandbox} in {@code judge.yaml} asks for, and by default the solutions in {@code submissions/ungraded}. */
    AUTO,
    /** All solutions, validators, checkers and generators. */
    ON,
    /** None. */
    OFF
}
