package io.gridjudge.judge.problem;

/** One call of a generator. */
public record Draw(AuxiliaryProgram generator, int seed, int size) {
    @Override
    public String toString() {
        return generator.drawing(seed, size).commandLine();
    }
}
