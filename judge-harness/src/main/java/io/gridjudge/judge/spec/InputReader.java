package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.ProgramOutput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Validates an input. What the input does not show, such as a {@code let}, it guesses, and it takes a guess back if the rest does not fit. */
final class InputReader extends Walk {

    private static final Pattern NUMBER = Pattern.compile("(?!-0(\\.0*)?$)-?(0|[1-9]\\d*)(\\.\\d+)?");

    private final String input;
    private final boolean isStrict;
    private final boolean isParameters;
    private final char separator;
    private int at;
    private int lineEnd;
    private boolean isLineStart;

    // Guesses within guesses multiply, so reading has a bound.
    private long stepsLeft;

    /**
     * @param isStrict if not, it overlooks spaces at the end of a line and empty lines at the end of the input
     * @param isParameters whether the input is the text that {@link Parameters} makes
     */
    InputReader(Statement.Repeat whole, String input, boolean isStrict, boolean isParameters) {
        super(whole);
        this.input = input;
        this.isStrict = isStrict;
        this.isParameters = isParameters;
        separator = isParameters ? Parameters.SEPARATOR : ' ';
        stepsLeft = 2_000_000 + 20L * input.length();
    }

    @Override
    int offset() {
        return at;
    }

    @Override
    void round(State.Round next, Runnable body) {
        try {
            if (--stepsLeft < 0) {
                throw new Violation(next.loop().place, at, "the spec can be read in too many ways to check this input");
            }
            body.run();
        } catch (Violation violation) {
            throw violation.having(next.loop().count, next.index());
        }
    }

    @Override
    void line(Statement.Line line) {
        findLineEnd(line);
        fields(line);
        at = Math.min(lineEnd + 1, input.length());
    }

    private void findLineEnd(Statement.Line line) {
        lineEnd = input.indexOf('\n', at);
        if (lineEnd < 0 && (isStrict || tokensOf(line.fields()) > 0) && at == input.length()) {
            throw new Violation(line.place(), at, "the input ends, where another line has to come");
        } else if (lineEnd < 0 && at < input.length()) {
            throw new Violation(line.place(), input.length(), "the last line has no line end");
        }
        lineEnd = lineEnd < 0 ? at : lineEnd;
    }

    private void fields(Statement.Line line) {
        isLineStart = !isParameters;
        List<Statement.Field> fields = line.fields();
        for (int i = 0; i < fields.size(); i++) {
            Variable variable = fields.get(i).variable();
            List<Statement.Field> after = fields.subList(i + 1, fields.size());
            if (fields.get(i).isArray()) {
                array(variable, after);
            } else if (!isParameters
                    && !after.isEmpty()
                    && variable.domain instanceof Domain.Text text
                    && text.mayHaveSpaces()) {
                fieldBefore(variable, tokensOf(after));
            } else {
                field(variable);
            }
        }
        if (at < lineEnd && (isStrict || !StringUtils.containsOnly(input.substring(at, lineEnd), ' '))) {
            Violation more = new Violation(
                    line.place(),
                    at,
                    "the line has to end, and goes on with "
                            + Value.quoted(input.substring(at, lineEnd).replace(separator, ' ')));
            fields.stream()
                    .filter(Statement.Field::isArray)
                    .map(field -> field.variable().loop)
                    .forEach(loop -> more.having(loop.count, countOf(loop) + tokensLeft()));
            throw more;
        }
    }

    /** For a text that would take the later fields for its own words. */
    private void fieldBefore(Variable variable, long laterTokens) {
        int whole = lineEnd;
        for (long left = laterTokens; left > 0 && input.lastIndexOf(' ', lineEnd - 1) > at; left--) {
            lineEnd = input.lastIndexOf(' ', lineEnd - 1);
        }
        field(variable);
        lineEnd = whole;
    }

    private long tokensLeft() {
        String rest = input.substring(at, lineEnd);
        return isParameters ? StringUtils.countMatches(rest, separator) : StringUtils.split(rest, separator).length;
    }

    /** Returns the fewest that it can have. */
    private long tokensOf(Statement.Field field) {
        return field.isArray()
                ? field.variable().loop.count.valueIn(state).low().longValue()
                : field.variable().domain instanceof Domain.Text text
                        ? 1
                                + text.parts().stream()
                                        .filter(part -> part.letter() == null)
                                        .mapToLong(part -> StringUtils.countMatches(part.text(), separator))
                                        .sum()
                        : 1;
    }

    private long tokensOf(List<Statement.Field> fields) {
        return fields.stream().mapToLong(this::tokensOf).sum();
    }

    private void array(Variable element, List<Statement.Field> after) {
        Variable length = element.loop.ownCount;
        if (length != null) {
            assign(
                    length,
                    within(
                            length,
                            (Domain.Range) length.domain,
                            BigDecimal.valueOf(Math.max(tokensLeft() - tokensOf(after), 0)),
                            at),
                    at);
        }
        repeat(element.loop, () -> field(element));
    }

    private void field(Variable variable) {
        if (!isLineStart && at < lineEnd) {
            at++;
        }
        isLineStart = false;
        int start = at;
        assign(variable, read(variable, variable.domain), start);
    }

    private Value read(Variable variable, Domain domain) {
        int start = at;
        if (domain instanceof Domain.Range range) {
            at = tokenEnd(start);
            String token = input.substring(start, at);
            if (token.length() > 2 * Value.MAX_DIGITS
                    || !NUMBER.matcher(token).matches()
                    || (range.scale() == 0 && token.contains("."))) {
                throw unexpected(variable, start, range.scale() == 0 ? "a whole number" : "a number");
            }
            return within(variable, range, new BigDecimal(token), start);
        } else if (domain instanceof Domain.Text text) {
            match(variable, text.parts(), start);
            return Value.ofText(input.substring(start, at));
        }
        List<String> misses = new ArrayList<>();
        for (Domain alternative : ((Domain.OneOf) domain).domains()) {
            try {
                at = start;
                Value value = read(variable, alternative);
                return domain.scale() == Expression.TEXT ? Value.ofText(input.substring(start, at)) : value;
            } catch (Violation miss) {
                misses.add(StringUtils.substringAfterLast(miss.getMessage(), "has to be "));
            }
        }
        throw unexpected(variable, start, String.join(" or ", misses));
    }

    private int tokenEnd(int start) {
        int end = start;
        while (end < lineEnd && input.charAt(end) != separator) {
            end++;
        }
        return end;
    }

    private Violation unexpected(Variable variable, int start, String expected) {
        String found = start == lineEnd
                ? "missing"
                : Value.quoted(input.substring(start, Math.max(tokenEnd(start), start + 1)));
        return new Violation(variable.place, start, variable.name + " is " + found + ", and has to be " + expected);
    }

    private Value within(Variable variable, Domain.Range range, BigDecimal number, int start) {
        Steps steps = range.stepsIn(state);
        BigDecimal nearest = steps.nearest(number);
        if (steps.isEmpty() || nearest.compareTo(number) != 0) {
            String bounds = steps.low().compareTo(steps.high()) == 0
                    ? "" + Value.of(steps.low())
                    : "from " + Value.of(steps.low()) + " to " + range.high().valueIn(state)
                            + (steps.step().compareTo(BigDecimal.ONE) == 0
                                    ? ""
                                    : " in steps of " + Value.of(steps.step()));
            throw new Violation(
                    variable.place, start, variable.name + " is " + Value.of(number) + ", and has to be " + bounds);
        }
        return Value.of(nearest);
    }

    private void match(Variable variable, List<Domain.Part> parts, int start) {
        if (parts.isEmpty()) {
            if (at < lineEnd && input.charAt(at) != separator) {
                throw unexpected(variable, start, describe(variable));
            }
            return;
        }
        Domain.Part part = parts.get(0);
        List<Domain.Part> rest = parts.subList(1, parts.size());
        if (part.letter() == null) {
            if (!input.startsWith(part.text(), at)) {
                throw unexpected(
                        variable,
                        start,
                        variable.domain instanceof Domain.Text ? describe(variable) : Value.quoted(part.text()));
            }
            at += part.text().length();
            match(variable, rest, start);
        } else {
            matchLetters(variable, part, part.letter().loop, rest, start);
        }
    }

    /** A part takes as many letters as it may, and gives some back if the rest does not fit. */
    private void matchLetters(Variable variable, Domain.Part part, Loop letters, List<Domain.Part> rest, int start) {
        int from = at;
        Value allowed = letters.ownCount == null ? letters.count.valueIn(state) : letters.ownCount.domain.span(state);
        int available = 0;
        for (;
                at < lineEnd && Collections.binarySearch(part.alphabet(), input.codePointAt(at)) >= 0;
                at = input.offsetByCodePoints(at, 1)) {
            available++;
        }
        Violation first = misfit(variable, part, allowed, available, start).having(letters.count, available);
        for (int length = allowed.high().min(BigDecimal.valueOf(available)).intValue();
                length >= allowed.low().max(BigDecimal.ZERO).doubleValue() && --stepsLeft > 0;
                length--) {
            try {
                at = input.offsetByCodePoints(from, length);
                match(variable, rest, start);
            } catch (Violation later) {
                first = length == available && !rest.isEmpty() ? later : first;
                continue;
            }
            if (letters.ownCount != null) {
                assign(
                        letters.ownCount,
                        within(
                                letters.ownCount,
                                (Domain.Range) letters.ownCount.domain,
                                BigDecimal.valueOf(length),
                                from),
                        from);
            }
            return;
        }
        throw first;
    }

    /** Is called at the first character that is not in the part's alphabet. */
    private Violation misfit(Variable variable, Domain.Part part, Value allowed, int length, int start) {
        if (at < lineEnd
                && input.charAt(at) != separator
                && length <= allowed.high().doubleValue()) {
            return new Violation(
                    variable.place,
                    at,
                    variable.name + " has " + Value.quoted(Character.toString(input.codePointAt(at)))
                            + ", and has to be of " + part.text());
        }
        String bounds = allowed.isExact() ? "" + allowed : "from " + allowed + " to " + Value.of(allowed.high());
        return new Violation(
                variable.place, start, variable.name + " has the length " + length + ", which has to be " + bounds);
    }

    private static String describe(Variable variable) {
        return variable.domain instanceof Domain.Text text
                ? text.parts().stream()
                        .map(part -> part.letter() == null ? Value.quoted(part.text()) : part.text())
                        .collect(Collectors.joining(" "))
                : "shorter";
    }

    @Override
    void end(Place place) {
        if (isStrict ? at < input.length() : !input.substring(at).isBlank()) {
            String next = ProgramOutput.firstLine(input.substring(at, Math.min(at + 100, input.length())));
            throw new Violation(
                    place,
                    at,
                    "the input has to end, and goes on with "
                            + (next.isEmpty() ? "an empty line" : Value.quoted(next)));
        }
    }

    /** Of alternatives that fit, it takes the one with the most lines. */
    @Override
    void either(Statement.Either either, Runnable alternatives) {
        Runnable back = state.checkpoint();
        State.Round outer = round;
        int start = at;
        List<Violation> misses = new ArrayList<>();
        Runnable best = null;
        int bestEnd = -1;
        for (int i = 0; i < either.alternatives().size() && (best == null || !either.areSingleLines()); i++) {
            try {
                assign(either.alternative(), Value.of(i), start);
                alternatives.run();
                best = at > bestEnd ? state.checkpoint() : best;
                bestEnd = Math.max(at, bestEnd);
            } catch (Violation miss) {
                misses.add(miss);
            }
            back.run();
            round = outer;
            at = start;
        }
        if (best == null) {
            Violation furthest = Collections.max(misses, Comparator.comparing(miss -> miss.inInput));
            throw furthest.inInput > start
                    ? furthest
                    : new Violation(
                            either.alternative().place,
                            start,
                            "no alternative fits: "
                                    + misses.stream()
                                            .map(Violation::getMessage)
                                            .distinct()
                                            .collect(Collectors.joining("; ")));
        }
        best.run();
        at = bestEnd;
    }

    @Override
    void unprinted(Variable variable, Runnable dependent) {
        Steps steps = ((Domain.Range) variable.domain).stepsIn(state);
        Guesses guesses = new Guesses(variable, steps, state);
        Runnable back = state.checkpoint();
        State.Round outer = round;
        int start = at;
        Violation furthest = null;
        for (BigDecimal guess = guesses.next();
                guess != null && (furthest == null || --stepsLeft > 0);
                guess = guesses.next()) {
            try {
                assign(variable, Value.of(guess), start);
                dependent.run();
                return;
            } catch (Violation violation) {
                back.run();
                round = outer;
                at = start;
                furthest = furthest == null || violation.inInput > furthest.inInput ? violation : furthest;
                guesses.learnFrom(violation, guess);
            }
        }
        throw furthest != null
                ? furthest
                : new Violation(
                        variable.place,
                        start,
                        variable.name + " has no value from " + steps.low() + " to " + steps.high());
    }
}
