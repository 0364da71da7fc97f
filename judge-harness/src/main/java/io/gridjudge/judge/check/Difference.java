package io.gridjudge.judge.check;

/** Where an output first departs from the answer. The offsets are in bytes. */
public record Difference(String message, long answerOffset, long outputOffset) {}
