package io.gridjudge.judge.spec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Parses the lines of a spec, which indentation groups into blocks. */
final class SpecParser {

    private static final int MAX_LINE_LENGTH = 500;

    private final Scope scope = new Scope();
    private final Deque<Cursor> lines = new ArrayDeque<>();

    private SpecParser() {}

    /** Returns the whole input as a loop of one round, or nothing if the text has only comments. Throws {@link SpecFault}. */
    static Optional<Statement.Repeat> parse(String text) {
        SpecParser parser = new SpecParser();
        int number = 0;
        for (String line : text.lines().toList()) {
            Cursor cursor = new Cursor(line, ++number);
            if (!cursor.isAtEnd()) {
                if (line.length() > MAX_LINE_LENGTH) {
                    throw new SpecFault(
                            cursor.place(), "this line has over " + MAX_LINE_LENGTH + " characters", "shorten it");
                }
                parser.lines.add(cursor);
            }
        }
        return parser.lines.isEmpty() ? Optional.empty() : Optional.of(parser.whole());
    }

    private Statement.Repeat whole() {
        Place last = lines.getLast().place();
        List<Statement> statements = block(lines.getFirst().indentation(), this::statements);
        if (!lines.isEmpty()) {
            throw misaligned();
        }
        statements.add(new Statement.End(last));
        return new Statement.Repeat(scope.close(), statements);
    }

    private List<Statement> block(String indentation, Function<Cursor, List<Statement>> parser) {
        List<Statement> statements = new ArrayList<>();
        while (!lines.isEmpty() && lines.getFirst().indentation().startsWith(indentation)) {
            if (!lines.getFirst().indentation().equals(indentation)) {
                throw misaligned();
            }
            statements.addAll(parser.apply(lines.removeFirst()));
        }
        return statements;
    }

    private SpecFault misaligned() {
        return new SpecFault(
                lines.getFirst().place(),
                "this line is indented like none before it",
                "align it with its block, all with spaces or all with tabs");
    }

    private String indentationBelow(Cursor head) {
        head.expect(":", "\":\"");
        requireEnd(head);
        String inner = lines.isEmpty() ? "" : lines.getFirst().indentation();
        if (!inner.startsWith(head.indentation()) || inner.equals(head.indentation())) {
            throw new SpecFault(head.place(), "no line is indented below this", "indent the lines that belong to it");
        }
        return inner;
    }

    private static void requireEnd(Cursor cursor) {
        if (!cursor.isAtEnd()) {
            throw cursor.unexpected("\",\" and the next field, or end the line");
        }
    }

    private List<Statement> statements(Cursor cursor) {
        Place place = cursor.place();
        scope.lastList = null;
        FieldParser fields = new FieldParser(cursor, scope);
        if (cursor.takes("repeat\\b(?!\\s*[:\\[])")) {
            fields.openLoop("the number of rounds");
            return repeat(block(indentationBelow(cursor), this::statements));
        } else if (cursor.takes("either(?=\\s*:\\s*(#|$))")) {
            return List.of(either(indentationBelow(cursor), place));
        }
        List<Statement> statements;
        if (cursor.takes("blank(?=\\s*(#|$))")) {
            statements = List.of(new Statement.Line(List.of(), place));
        } else if (cursor.takes("require\\b(?!\\s*[:\\[])")) {
            statements = new RequireParser(cursor, scope).requirements();
        } else {
            statements = cursor.takes("let\\s+(?=\\p{L})") ? lets(cursor, fields) : line(cursor, fields);
        }
        requireEnd(cursor);
        return statements;
    }

    /** Closes the loop. Where its count is a range, that is drawn as a let is. */
    private List<Statement> repeat(List<Statement> body) {
        Loop loop = scope.close();
        Statement repeat = new Statement.Repeat(loop, body);
        return loop.ownCount == null ? List.of(repeat) : List.of(new Statement.Let(loop.ownCount), repeat);
    }

    private Statement either(String indentation, Place place) {
        List<String> below = lines.stream()
                .map(Cursor::indentation)
                .takeWhile(own -> own.startsWith(indentation))
                .toList();
        long count = below.stream().filter(indentation::equals).count();
        Variable drawn = scope.alternative(place, (int) count);
        AtomicInteger next = new AtomicInteger();
        return new Statement.Either(
                drawn,
                block(indentation, cursor -> {
                    if (cursor.sees("(require|let)\\s+[^\\s:]")) {
                        throw new SpecFault(
                                cursor.place(),
                                "each line below either is an alternative",
                                "put the lines of a longer one below \"repeat 1:\"");
                    }
                    Expression number = new Expression.Constant(Value.of(next.getAndIncrement()));
                    Expression rounds = ExpressionParser.operation(
                            (one, other) -> !one.isExact()
                                    ? Value.ZERO.union(Value.ONE)
                                    : one.compareTo(other) == 0 ? Value.ONE : Value.ZERO,
                            new Expression.Reference(drawn),
                            number,
                            place);
                    scope.open(cursor.place(), rounds, null);
                    List<Statement> alternative = repeat(statements(cursor));
                    ((Statement.Repeat) alternative.get(0)).loop().isAlternative = true;
                    return alternative;
                }),
                count == below.size());
    }

    private List<Statement> lets(Cursor cursor, FieldParser fields) {
        List<Statement> lets = new ArrayList<>();
        do {
            Place place = cursor.place();
            String name = cursor.expect(ExpressionParser.NAME, "a name");
            cursor.expect(":", "\":\" and a range of numbers");
            lets.add(new Statement.Let(scope.declare(name, place, fields.range())));
        } while (cursor.takes(","));
        return lets;
    }

    private List<Statement> line(Cursor cursor, FieldParser parser) {
        Place place = cursor.place();
        List<Loop> grid = new ArrayList<>();
        List<Statement.Field> fields = new ArrayList<>();
        do {
            fields.add(parser.field(grid));
        } while (cursor.takes(","));
        if (!grid.isEmpty() && fields.size() > 1) {
            throw new SpecFault(place, "a grid has lines of its own", "give it a line of the spec to itself");
        }
        List<Statement> line = List.of(new Statement.Line(fields, place));
        return grid.isEmpty() ? line : repeat(line);
    }
}
