package io.gridjudge.judge.engine.driver;

/** An input that a method cannot take. Its message starts with the path to the value, which each level adds to. */
final class Misfit extends RuntimeException {
    Misfit(String message) {
        super(message);
    }
}
