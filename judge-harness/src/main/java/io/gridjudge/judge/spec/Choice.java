package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The value that a variable has got in one round of the loops around it. */
record Choice(Variable variable, List<Step> path, BigDecimal value) {

    record Step(Loop loop, int index) {}

    static List<Step> pathTo(Variable variable, State state) {
        List<Step> path = new ArrayList<>();
        for (State.Round round = state.roundOf(variable.loop); round != null; round = round.outer()) {
            path.add(0, new Step(round.loop(), round.index()));
        }
        return path;
    }

    Choice withValue(BigDecimal other) {
        return new Choice(variable, path, other);
    }

    /** Gives the same values again. Where there is none, it asks for the simplest. */
    static Choices replay(List<Choice> choices) {
        Map<List<Object>, BigDecimal> values = new HashMap<>();
        choices.forEach(choice -> values.put(List.of(choice.variable, choice.path), choice.value));
        return new Choices() {
            @Override
            public BigDecimal suggest(Variable variable, Steps steps, State state, int attempt) {
                return values.getOrDefault(List.of(variable, pathTo(variable, state)), BigDecimal.ZERO);
            }

            @Override
            public boolean areRandom() {
                return false;
            }
        };
    }
}
