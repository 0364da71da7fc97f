package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.JsonValues;
import io.gridjudge.judge.text.Quantities;
import java.util.List;
import java.util.stream.Stream;

/** A spec whose lines are the parameters of a method. Its reader knows only plain text, so JSON is turned into that. */
final class Parameters {
    /** Comes before each value, since a string may be empty or have spaces. */
    static final char SEPARATOR = '\t';

    private final StringBuilder text = new StringBuilder();

    private Parameters() {}

    /** Where a field is one of several words, true, false and null are JSON's own, and a number is one. */
    static boolean isText(Domain domain, String value) {
        return domain.scale() == Expression.TEXT
                && !(domain instanceof Domain.OneOf oneOf
                        && (value.matches("true|false|null")
                                || (value.matches("-?[\\d.]+")
                                        && oneOf.domains().stream().anyMatch(one -> one.scale() != Expression.TEXT))));
    }

    /** Throws {@link Violation} if the values do not have the shape of the spec. */
    static String asPlainText(Statement.Repeat whole, List<Object> values) {
        List<Statement> lines = printing(whole.body());
        if (lines.size() != values.size()) {
            throw new Violation(
                    whole.loop().place,
                    0,
                    "it has " + Quantities.count(values.size(), "value") + ", for "
                            + Quantities.count(lines.size(), "parameter"));
        }
        Parameters parameters = new Parameters();
        parameters.add(lines, values);
        return parameters.text.toString();
    }

    private static List<Statement> printing(List<Statement> statements) {
        return statements.stream()
                .filter(one ->
                        (one instanceof Statement.Line line && !line.fields().isEmpty())
                                || one instanceof Statement.Repeat
                                || one instanceof Statement.Either)
                .toList();
    }

    /** The statements take turns, as in the rounds of a repeat. */
    private void add(List<Statement> statements, List<?> values) {
        for (int i = 0; i < values.size() && !statements.isEmpty(); i++) {
            if (statements.get(i % statements.size()) instanceof Statement.Repeat repeat
                    && values.get(i) instanceof List<?> rounds) {
                add(printing(repeat.body()), rounds);
            } else {
                words(values.get(i)).forEach(word -> text.append(SEPARATOR).append(word));
                text.append('\n');
            }
        }
    }

    private static Stream<String> words(Object value) {
        return value instanceof List<?> items
                ? items.stream().flatMap(Parameters::words)
                : Stream.of(
                        value instanceof String plain
                                ? plain.replace("\n", "\\n").replace("\t", "\\t")
                                : JsonValues.write(value));
    }
}
