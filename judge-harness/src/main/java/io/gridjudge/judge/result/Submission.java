package io.gridjudge.judge.result;

/**
 * What a student has handed in for a problem.
 *
 * @param name that of its solution, or the subject of the reason why it is not judged
 * @param student the same in every problem
 * @param runnable whether the judge can run it at all, whatever a filter has left out
 */
public record Submission(String name, String student, boolean runnable) {}
