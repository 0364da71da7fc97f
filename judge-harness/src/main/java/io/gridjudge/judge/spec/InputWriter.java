package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.JsonValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;

/** Writes a valid input from any choices, or throws {@link Violation}. A round that leads nowhere is drawn again. */
class InputWriter extends Walk {

    static final long MAX_BYTES = 256 << 20;

    private static final int MAX_ATTEMPTS = 30;
    private static final int MAX_WASTED_ROUNDS = 2000;
    private static final int BUFFER = 1 << 20;

    /** The first of the choices that were made, as many as it was asked to record. */
    final List<Choice> made = new ArrayList<>();

    long rounds;
    int largestCount;

    private final Choices choices;
    private final Appendable out;
    private final int maxRecorded;
    private final NumberDrawing numbers;
    private final StringBuilder buffer = new StringBuilder();
    private long written;
    private int attempt;
    private boolean isLineStart;
    private boolean writesJson;
    // For JSON: the lists that are open, and the last letter that has left the buffer.
    private int depth;
    private char lastWritten = '\n';

    InputWriter(Statement.Repeat whole, Choices choices, Appendable out, int maxRecorded) {
        super(whole);
        this.choices = choices;
        this.out = out;
        this.maxRecorded = maxRecorded;
        numbers = new NumberDrawing(state);
    }

    /** Makes each line of the spec one JSON value, as the parameters of a method are. */
    final InputWriter asJson(boolean isWanted) {
        writesJson = isWanted;
        return this;
    }

    static SpecFault tooLarge(Place place) {
        return new SpecFault(
                place,
                "this can make an input of over " + (MAX_BYTES >> 20) + " MiB",
                "lower its bounds, or bound a sum, as in \"require sum(n) <= 10^6\"");
    }

    @Override
    final int offset() {
        return 0;
    }

    final long length() {
        return written + buffer.length();
    }

    @Override
    void round(State.Round next, Runnable body) {
        if (Math.max(++rounds, length()) > MAX_BYTES) {
            throw tooLarge(next.loop().place);
        }
        largestCount = Math.max(largestCount, next.count());
        Runnable back = state.checkpoint();
        long start = length();
        long firstRound = rounds;
        int recorded = made.size();
        int outerAttempt = attempt;
        boolean wasLineStart = isLineStart;
        int outerDepth = depth;
        for (int own = 1; ; own++) {
            try {
                body.run();
                attempt = outerAttempt;
                return;
            } catch (Violation deadEnd) {
                // The whole input is tried again by its caller, with another recipe.
                if (!choices.areRandom()
                        || next.outer() == null
                        || own == MAX_ATTEMPTS
                        || ++rounds - firstRound > MAX_WASTED_ROUNDS
                        || start < written) {
                    throw deadEnd;
                }
                back.run();
                buffer.setLength((int) (start - written));
                made.subList(recorded, made.size()).clear();
                isLineStart = wasLineStart;
                depth = outerDepth;
                attempt = outerAttempt + own;
            }
        }
    }

    @Override
    final void unprinted(Variable variable, Runnable dependent) {
        draw(variable);
        dependent.run();
    }

    @Override
    final void line(Statement.Line line) {
        isLineStart = true;
        Runnable fields = () -> line.fields().forEach(field -> {
            if (field.isArray()) {
                list(() -> rounds(field.variable().loop, () -> print(field.variable())));
            } else {
                print(field.variable());
            }
        });
        if (line.fields().size() > 1) {
            list(fields);
        } else {
            fields.run();
        }
        buffer.append(writesJson ? "" : "\n");
        if (buffer.length() > BUFFER) {
            end(line.place());
        }
    }

    @Override
    final void list(Runnable rounds) {
        if (writesJson) {
            buffer.append(separator()).append('[');
            depth++;
        }
        rounds.run();
        if (writesJson) {
            buffer.append(--depth == 0 ? "]\n" : "]");
        }
    }

    private String separator() {
        char last = buffer.isEmpty() ? lastWritten : buffer.charAt(buffer.length() - 1);
        return writesJson ? (last == '[' || last == '\n' ? "" : ",") : isLineStart ? "" : " ";
    }

    @Override
    final void end(Place place) {
        lastWritten = buffer.isEmpty() ? lastWritten : buffer.charAt(buffer.length() - 1);
        Uncheck.run(() -> out.append(buffer));
        written += buffer.length();
        buffer.setLength(0);
    }

    private void rounds(Loop loop, Runnable body) {
        if (loop.ownCount != null) {
            draw(loop.ownCount);
        }
        repeat(loop, body);
    }

    private void print(Variable variable) {
        buffer.append(separator());
        isLineStart = false;
        int start = buffer.length();
        Value value = print(variable, variable.domain);
        if (variable.domain.scale() == Expression.TEXT) {
            value = Value.ofText(buffer.substring(start));
        }
        if (writesJson) {
            String text = buffer.substring(start);
            buffer.replace(
                            start,
                            buffer.length(),
                            Parameters.isText(variable.domain, text) ? JsonValues.quoted(text) : text)
                    .append(depth == 0 ? "\n" : "");
        }
        numbers.requireFits(variable, value);
        assign(variable, value, 0);
    }

    private Value print(Variable variable, Domain domain) {
        if (domain instanceof Domain.Range range) {
            Value number = Value.of(number(variable, range));
            buffer.append(number.low().toPlainString());
            return number;
        } else if (domain instanceof Domain.OneOf oneOf) {
            return print(variable, oneOf.domains().get(draw(oneOf.alternative())));
        }
        for (Domain.Part part : ((Domain.Text) domain).parts()) {
            Variable letter = part.letter();
            if (letter == null) {
                buffer.append(part.text());
            } else {
                rounds(letter.loop, () -> buffer.appendCodePoint(letterOf(part, letter)));
            }
        }
        return Value.ZERO;
    }

    /** Few statements mean to allow a space at either end of a text, and few solutions would cope. */
    private int letterOf(Domain.Part part, Variable letter) {
        int drawn = part.alphabet().get(draw(letter));
        State.Round place = Objects.requireNonNull(round);
        boolean isAtAnEnd = place.index() == 0 || place.left() == 0;
        return drawn == ' ' && isAtAnEnd ? part.alphabet().get(part.alphabet().size() - 1) : drawn;
    }

    private int draw(Variable variable) {
        BigDecimal number = number(variable, (Domain.Range) variable.domain);
        assign(variable, Value.of(number), 0);
        return number.intValue();
    }

    private BigDecimal number(Variable variable, Domain.Range range) {
        Steps steps = numbers.stepsOf(variable, range);
        BigDecimal wish = choices.suggest(variable, steps, state, attempt);
        BigDecimal number = numbers.nearestAllowed(variable, steps, wish);
        // Another vertex would make another graph than the one that was planned.
        if (choices.areRandom()
                && number.compareTo(wish) != 0
                && variable.structures.stream().anyMatch(one -> one.kind().isGraph())) {
            throw new Violation(variable.place, 0, variable.name + " cannot be the vertex " + wish);
        }
        if (variable.isLength()) {
            largestCount = Math.max(largestCount, (int) number.doubleValue());
        }
        if (made.size() < maxRecorded) {
            made.add(new Choice(variable, Choice.pathTo(variable, state), number));
        }
        return number;
    }
}
