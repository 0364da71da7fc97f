package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.spec.Recipe;
import java.io.IOException;
import java.nio.file.Path;

/** One input of a generator, which can be made again. */
public sealed interface Draw {

    /** Returns a new file. */
    Path write(ReadyProblem ready) throws IOException;

    default boolean isLargest() {
        return false;
    }

    /** Tells whether it is to be run under the real limits, and so never in a warm JVM. */
    default boolean isExtreme() {
        return false;
    }

    record OfProgram(AuxiliaryProgram generator, int seed, int size) implements Draw {

        @Override
        public Path write(ReadyProblem ready) throws IOException {
            return ready.auxiliaries.generate(generator.drawing(seed, size), null);
        }

        @Override
        public String toString() {
            return generator.drawing(seed, size).commandLine();
        }
    }

    record OfSpec(InputSpec spec, Recipe recipe) implements Draw {

        @Override
        public Path write(ReadyProblem ready) throws IOException {
            Path input = ready.engine.files.newPath("generated");
            spec.generate(recipe, input);
            return input;
        }

        @Override
        public boolean isLargest() {
            return recipe.isLargest();
        }

        @Override
        public boolean isExtreme() {
            return isLargest() || recipe.style() == Recipe.Style.LARGEST;
        }

        @Override
        public String toString() {
            return InputSpec.FILE + ", " + recipe;
        }
    }
}
