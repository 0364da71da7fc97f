package io.gridjudge.judge;

/** Which solutions are built and run in a sandbox, where they see no answer, no other solution and no network. */
public enum Sandbox {
    /** Those in {@code submissions/ungraded}, if bubblewrap works here. If not, there is a warning. */
    AUTO,
    /** All. If bubblewrap does not work here, nothing is judged. */
    ON,
    /** None. */
    OFF
}
