package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through a spec in the order of the input. Reading and writing share it, so that they cannot mean different things. */
abstract class Walk {

    final State state;
    State.@Nullable Round round;

    private final Statement.Repeat whole;
    private final int[] inInput;

    Walk(Statement.Repeat whole) {
        this.whole = whole;
        state = new State(whole.loop().endSlot);
        inInput = new int[whole.loop().endSlot];
    }

    /** Throws {@link Violation} if no input fits. */
    final void run() {
        run(List.of(whole));
    }

    /** Returns where the input is at. */
    abstract int offset();

    abstract void line(Statement.Line line);

    /** Gives a value to a variable that the input does not show, and does the work that depends on it. */
    abstract void unprinted(Variable variable, Runnable dependent);

    abstract void round(State.Round next, Runnable body);

    void either(Statement.Either either, Runnable alternatives) {
        unprinted(either.alternative(), alternatives);
    }

    void end(Place place) {}

    /** Surrounds the rounds of a {@code repeat}, or the lines of a grid. */
    void list(Runnable rounds) {
        rounds.run();
    }

    /** Tells whether it makes only the first round of each loop, and so cannot check what holds of all. */
    boolean isPartial() {
        return false;
    }

    private void run(List<Statement> statements) {
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Statement.Let let) {
                List<Statement> rest = statements.subList(i + 1, statements.size());
                unprinted(let.variable(), () -> run(rest));
                return;
            } else if (statement instanceof Statement.Line line) {
                line(line);
            } else if (statement instanceof Statement.Repeat repeat) {
                run(repeat);
            } else if (statement instanceof Statement.Either either) {
                either(either, () -> run(either.alternatives()));
            } else if (statement instanceof Statement.Require require && !isPartial()) {
                check(require.condition(), offset());
            } else if (statement instanceof Statement.RequireStructure require && !isPartial()) {
                require.structure().check(state.lastRowOf(require.structure()), state, offset());
            } else if (statement instanceof Statement.End end) {
                end(end.place());
            }
        }
    }

    private void run(Statement.Repeat repeat) {
        Runnable rounds = () -> repeat(repeat.loop(), () -> run(repeat.body()));
        if (repeat.loop().parent == null || repeat.loop().isAlternative) {
            rounds.run();
        } else {
            list(rounds);
        }
    }

    /** A count beyond an int is taken as the largest int, which no input reaches either. */
    final int countOf(Loop loop) {
        BigDecimal count = loop.count.valueIn(state).low();
        if (count.signum() < 0) {
            throw new Violation(loop.place, offset(), "the count comes to " + count + ", which is below 0");
        }
        return count.min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValue();
    }

    final void repeat(Loop loop, Runnable body) {
        int count = countOf(loop);
        State.Round outer = round;
        for (int index = 0; index < (isPartial() ? Math.min(count, 1) : count); index++) {
            State.Round next = new State.Round(loop, index, count, outer);
            round(next, () -> {
                round = next;
                state.begin(next);
                body.run();
                state.endRound(loop, inInput);
            });
        }
        round = outer;
        state.end(loop);
    }

    final void assign(Variable variable, Value value, int offset) {
        state.set(variable, value);
        inInput[variable.slot] = offset;
        for (Condition condition : variable.checks) {
            check(condition, offset);
        }
    }

    private void check(Condition condition, int offset) {
        if (condition.miss(state) != 0) {
            throw new Violation(condition.place(), offset, condition.describeMiss(state));
        }
    }
}
