package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.spec.Recipe;
import java.util.List;
import java.util.Random;

/** What makes a problem's inputs: its spec, or a program. */
public sealed interface Generator {

    int MAX_SIZE = 100;

    String name();

    /** Takes a size from 1 to 100. */
    Draw ofSize(int seed, int size);

    /** Returns its next input in a search, in which a spec's largest come some turns apart. */
    Draw ofTurn(int turn, Random random, int turnsToLargest);

    record Program(AuxiliaryProgram program) implements Generator {

        // A small one first, since it catches the most and needs the least shrinking.
        private static final List<Integer> FIRST_SIZES = List.of(4, 20, MAX_SIZE, 1, 10, 50, MAX_SIZE, 2, 6, 30);
        private static final int TURNS_TO_LARGEST = 5;

        @Override
        public String name() {
            return program.name();
        }

        @Override
        public Draw ofSize(int seed, int size) {
            return new Draw.OfProgram(program, seed, size);
        }

        /** After the first sizes, small ones are the likeliest, and the largest keeps coming. */
        @Override
        public Draw ofTurn(int turn, Random random, int turnsToLargest) {
            return ofSize(
                    random.nextInt(Integer.MAX_VALUE),
                    turn < FIRST_SIZES.size()
                            ? FIRST_SIZES.get(turn)
                            : turn % TURNS_TO_LARGEST == 0
                                    ? MAX_SIZE
                                    : (int) Math.round(Math.pow(MAX_SIZE, random.nextDouble())));
        }
    }

    record Spec(InputSpec spec) implements Generator {

        @Override
        public String name() {
            return InputSpec.FILE;
        }

        @Override
        public Draw ofSize(int seed, int size) {
            return new Draw.OfSpec(spec, Recipe.ofSize(seed, size));
        }

        @Override
        public Draw ofTurn(int turn, Random random, int turnsToLargest) {
            return new Draw.OfSpec(spec, Recipe.ofTurn(turn, random.nextLong(), turnsToLargest));
        }
    }
}
