package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Parses a field: its name, its length if it is an array, and its values. */
record FieldParser(Cursor cursor, Scope scope, ExpressionParser expressions) {

    private static final String LETTERS = "\\[(?:[^\\]\\\\]|\\\\.)*+]";
    private static final String WORD = "[\\p{L}_][\\p{L}\\p{N}_-]*+";

    FieldParser(Cursor cursor, Scope scope) {
        this(cursor, scope, new ExpressionParser(cursor, scope));
    }

    /** A grid is an array in a loop of its own, whose head goes into the list. */
    Statement.Field field(List<Loop> grid) {
        Place place = cursor.place();
        if (cursor.sees("\"")) {
            return new Statement.Field(scope.unnamed("this", place, Domain.Text.of(expressions.quoted())), false);
        }
        String name = cursor.expect(
                ExpressionParser.NAME,
                "a field such as \"n: 1..100\", a text in quotes, or let, blank, repeat, either or require");
        int dimensions = 0;
        for (; dimensions < 2 && cursor.takes("\\["); dimensions++) {
            if (dimensions == 1) {
                grid.add(scope.loop);
            }
            openLoop("the length of " + name);
            cursor.expect("]", "\"]\"");
        }
        cursor.expect(
                ":", "\":\" and the values of " + name + (cursor.sees(",") ? ", since each name has its own" : ""));
        Variable variable = scope.declare(name, place, domain(name));
        if (dimensions > 0) {
            scope.close();
        }
        return new Statement.Field(variable, dimensions > 0);
    }

    /** Parses a count, which may be a range, and opens its loop. */
    void openLoop(String what) {
        Place place = cursor.place();
        Domain.Range range = range();
        if (range.scale() != 0
                || (range.low() instanceof Expression.Constant least
                        && least.value().low().signum() < 0)) {
            throw new SpecFault(place, what + " is no whole number from 0 up", "correct it");
        }
        Variable own = range.low().equals(range.high()) ? null : scope.unnamed(what, place, range);
        scope.open(place, own == null ? range.low() : new Expression.Reference(own), own);
    }

    private Domain domain(String name) {
        Place place = cursor.place();
        List<Domain> domains = new ArrayList<>();
        // In "y|n" both are words, and in "-1|n" the second is a name.
        boolean areWords = cursor.sees("(" + WORD + "\\s*\\|\\s*)+" + WORD + "\\s*(?:[,#]|$)");
        do {
            boolean isWord =
                    (cursor.sees(WORD + "\\s*\\|") || (!domains.isEmpty() && cursor.sees(WORD + "\\s*(?:[,#]|$)")))
                            && (areWords || !scope.knows(cursor.peek(ExpressionParser.NAME)));
            domains.add(
                    isWord ? Domain.Text.of(cursor.expect(WORD, "")) : cursor.sees("[\\[\"]") ? text(name) : range());
        } while (cursor.takes("\\|"));
        return domains.size() == 1
                ? domains.get(0)
                : new Domain.OneOf(scope.alternative(place, domains.size()), domains);
    }

    /** A single number is a range too. */
    Domain.Range range() {
        Place place = cursor.place();
        if (cursor.sees("\\d+\\s*-\\s*\\d+\\s*(?:[,#\\]}:]|$)")) {
            throw new SpecFault(place, "this is a difference", "write a range with two dots, as in 1..100");
        }
        Expression low = expressions.number();
        Expression high = cursor.takes("\\.\\.") ? expressions.number() : low;
        if (low instanceof Expression.Constant least
                && high instanceof Expression.Constant most
                && least.value().compareTo(most.value()) > 0) {
            throw new SpecFault(
                    place, "no number is from " + least.value() + " to " + most.value(), "write the lower bound first");
        }
        BigDecimal step = null;
        if (cursor.takes("step\\b")) {
            Place ofStep = cursor.place();
            if (!(expressions.number() instanceof Expression.Constant given)
                    || given.value().low().signum() <= 0) {
                throw new SpecFault(ofStep, "this step is no fixed number above 0", "correct it");
            }
            step = given.value().low();
        }
        return new Domain.Range(
                low, high, step, Math.max(Math.max(low.scale(), high.scale()), step == null ? 0 : step.scale()));
    }

    private Domain text(String name) {
        List<Domain.Part> parts = new ArrayList<>();
        while (cursor.sees("[\\[\"]")) {
            parts.add(cursor.sees("\"") ? new Domain.Part(expressions.quoted(), null, List.of()) : letters(name));
        }
        return new Domain.Text(parts);
    }

    private Domain.Part letters(String name) {
        Place place = cursor.place();
        String written = cursor.expect(LETTERS, "letters between \"[\" and \"]\"");
        List<Integer> alphabet = alphabetOf(written.substring(1, written.length() - 1), place);
        if (cursor.takes("\\{")) {
            openLoop("the length of " + name);
            cursor.expect("}", "a length such as {8} or {1..8}");
        } else {
            scope.open(place, new Expression.Constant(Value.ONE), null);
        }
        Variable letter = scope.unnamed(name, place, Domain.Range.upTo(alphabet.size()));
        scope.close();
        return new Domain.Part(written, letter, alphabet);
    }

    private static List<Integer> alphabetOf(String letters, Place place) {
        if (letters.matches(".*\\w(\\.\\.|, ?)-?\\d.*") && !letters.matches(".*\\w-\\w.*")) {
            throw new SpecFault(
                    place,
                    "brackets hold the letters of a string",
                    "write a range of numbers without them, as in 1..100");
        } else if (letters.isEmpty() || (letters.startsWith("^") && letters.length() > 1)) {
            throw new SpecFault(
                    place, "this does not list the letters", "list them, as in [a-z0-9], with \\^ for a caret");
        }
        Set<Integer> alphabet = new TreeSet<>();
        Pattern.compile("\\\\?(.)(?:-\\\\?(.))?").matcher(letters).results().forEach(item -> {
            int first = item.group(1).codePointAt(0);
            int last = Objects.requireNonNullElse(item.group(2), item.group(1)).codePointAt(0);
            if (first > last || item.group().matches("\\\\[a-zA-Z].*")) {
                throw new SpecFault(
                        place, item.group() + " holds no letter", "write a range such as 0-9, the first letter first");
            }
            IntStream.rangeClosed(first, last).forEach(alphabet::add);
        });
        return List.copyOf(alphabet);
    }
}
