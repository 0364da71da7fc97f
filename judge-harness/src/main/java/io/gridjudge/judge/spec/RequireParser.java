package io.gridjudge.judge.spec;

import io.gridjudge.judge.spec.Condition.Relation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Parses what follows {@code require}, and hands each condition to the variables that decide it. */
record RequireParser(Cursor cursor, Scope scope, ExpressionParser expressions) {

    private static final String STRUCTURE = "(distinct|sorted|tree|simple|connected|acyclic)\\s*\\(";
    private static final Expression ZERO = new Expression.Constant(Value.ZERO);
    private static final Expression ONE = new Expression.Constant(Value.ONE);

    RequireParser(Cursor cursor, Scope scope) {
        this(cursor, scope, new ExpressionParser(cursor, scope));
    }

    List<Statement> requirements() {
        if (cursor.sees("(?=[^#]*(\\band\\b|&&))[^#]*(\\bor\\b|\\|\\|)")) {
            throw new SpecFault(
                    cursor.place(), "this mixes \"and\" with \"or\"", "separate what all has to hold by commas");
        }
        List<Statement> statements = new ArrayList<>();
        do {
            if (seesDistinctSingles()) {
                distinctSingles().forEach(condition -> attach(condition).ifPresent(statements::add));
            } else if (cursor.sees(STRUCTURE)) {
                statements.add(new Statement.RequireStructure(structure()));
            } else {
                conditions().forEach(condition -> attach(condition).ifPresent(statements::add));
            }
        } while (cursor.takes(",|and\\b|&&"));
        return statements;
    }

    private boolean seesDistinctSingles() {
        String[] names = StringUtils.split(cursor.peek("distinct\\s*\\([^)]*"), "(, \t");
        return names.length > 2
                && Stream.of(names)
                        .skip(1)
                        .allMatch(name -> scope.knows(name) && !scope.isList(scope.find(name, cursor.place())));
    }

    /** Of single values, it means that no two are equal. */
    private List<Condition> distinctSingles() {
        Place place = cursor.place();
        String text = cursor.expect("[^)]*\\)", "\")\"");
        List<Expression> values = Stream.of(StringUtils.split(text, "(, \t)"))
                .skip(1)
                .<Expression>map(name -> new Expression.Reference(scope.find(name, place)))
                .toList();
        return IntStream.range(0, values.size())
                .boxed()
                .flatMap(i -> values.subList(0, i).stream()
                        .map(earlier -> new Condition(
                                List.of(new Condition.Comparison(earlier, Relation.UNEQUAL, values.get(i))),
                                text,
                                place)))
                .toList();
    }

    /** A chain such as {@code a < b < c} is several. */
    private List<Condition> conditions() {
        Place place = cursor.place();
        List<Condition.Comparison> comparisons = new ArrayList<>(List.of(comparison(expressions.sum())));
        boolean isChain = cursor.sees("[<>=!]");
        while (isChain ? cursor.sees("[<>=!]") : cursor.takes("or\\b|\\|\\|")) {
            comparisons.add(
                    comparison(isChain ? comparisons.get(comparisons.size() - 1).right() : expressions.sum()));
        }
        String text = cursor.textSince(place);
        return isChain
                ? comparisons.stream()
                        .map(one -> new Condition(List.of(one), text, place))
                        .toList()
                : List.of(new Condition(comparisons, text, place));
    }

    private Condition.Comparison comparison(Expression left) {
        Place place = cursor.place();
        String symbol = cursor.expect("[<>=!]=|[<>=]", "a comparison: <, <=, ==, !=, >= or >");
        Relation relation = Stream.of(Relation.values())
                .filter(one -> one.symbol.equals(symbol))
                .findFirst()
                .orElse(Relation.EQUAL);
        Expression right = expressions.sum();
        if ((left.scale() == Expression.TEXT) != (right.scale() == Expression.TEXT)) {
            throw new SpecFault(place, "this compares a text with a number", "take the text's length with len");
        }
        return new Condition.Comparison(left, relation, right);
    }

    /** One on a sum is checked where it stands, and any other as soon as its last variable is drawn. So it holds for each of a list. */
    private Optional<Statement> attach(Condition condition) {
        List<Variable> variables =
                condition.terms().flatMap(Expression::variables).distinct().toList();
        if (condition.terms().anyMatch(Expression.Total.class::isInstance)) {
            expressions.requireSingle(variables.stream(), condition.place());
            guide(condition, scope.loop);
            return Optional.of(new Statement.Require(condition));
        }
        Loop loop = variables.stream().anyMatch(scope::isList)
                ? expressions.loopOf(variables, condition.place())
                : scope.loop;
        Optional<Variable> last = variables.stream()
                .filter(variable -> variable.loop.equals(loop))
                .max(Comparator.comparing(variable -> variable.slot));
        last.ifPresent(variable -> variable.checks.add(condition));
        guide(condition, loop);
        return last.isPresent() ? Optional.empty() : Optional.of(new Statement.Require(condition));
    }

    /** A variable outside the loop is left free, since the loop may have no round. */
    private static void guide(Condition condition, Loop loop) {
        Set<Variable> deciding = new LinkedHashSet<>();
        condition.terms().forEach(term -> addDeciding(term, deciding));
        deciding.stream()
                .filter(variable -> variable.loop.isWithin(loop) && variable.domain.scale() != Expression.TEXT)
                .forEach(variable -> variable.guides.add(condition));
    }

    private static void addDeciding(Expression term, Set<Variable> deciding) {
        if (term instanceof Expression.Total total) {
            total.term().terms().forEach(inner -> addDeciding(inner, deciding));
            List<Variable> sizes = total.term()
                    .variables()
                    .filter(variable -> total.extreme() == null && variable.role != Variable.Role.VALUE)
                    .toList();
            for (Loop loop : total.loops()) {
                loop.count.terms().forEach(inner -> addDeciding(inner, deciding));
                loop.isBudgeted |= !sizes.isEmpty();
                loop.count
                        .variables()
                        .filter(count -> !sizes.isEmpty() && count.isLength())
                        .forEach(count -> {
                            count.role = Variable.Role.TESTS;
                            count.summedSizes.addAll(sizes);
                        });
            }
        } else if (term instanceof Expression.Reference reference
                && deciding.add(reference.variable())
                && reference.variable().domain instanceof Domain.Range range) {
            Stream.of(range.low(), range.high())
                    .flatMap(Expression::terms)
                    .forEach(inner -> addDeciding(inner, deciding));
        }
    }

    private Structure structure() {
        Place place = cursor.place();
        Structure.Kind kind = Structure.Kind.valueOf(cursor.expect("\\w+", "").toUpperCase(Locale.ROOT));
        cursor.expect("\\(", "");
        Expression vertices = null;
        if (kind.isGraph()) {
            if (cursor.sees(ExpressionParser.NAME + "\\s*,\\s*" + ExpressionParser.NAME + "\\s*\\)")) {
                throw new SpecFault(place, "this lacks the number of vertices", "write it first, as in tree(n, u, v)");
            }
            vertices = expressions.number();
            vertices.variables().forEach(Variable::markAsSize);
            cursor.expect(",", "the two ends of an edge");
        }
        List<Variable> fields = new ArrayList<>();
        do {
            Place ofName = cursor.place();
            fields.add(scope.find(cursor.expect(ExpressionParser.NAME, "the name of a field"), ofName));
        } while (cursor.takes(","));
        cursor.expect("\\)", "\")\"");
        Loop loop = expressions.loopOf(fields, place);
        boolean fits = kind.isGraph()
                ? Set.copyOf(fields).size() == 2
                        && fields.size() == 2
                        && scope.loop.equals(loop.parent)
                        && fields.stream()
                                .allMatch(field -> field.domain instanceof Domain.Range range && range.scale() == 0)
                : kind == Structure.Kind.DISTINCT || fields.size() == 1;
        if (!fits || fields.stream().anyMatch(field -> !field.loop.equals(loop))) {
            throw new SpecFault(
                    place,
                    "these are not the fields that it takes",
                    kind.isGraph()
                            ? "name two whole numbers of the repeat above it"
                            : "name one field, or for distinct several of one repeat");
        }
        Structure structure = new Structure(kind, fields, vertices, scope.newSlot(), place);
        loop.structures.add(structure);
        fields.forEach(field -> field.structures.add(structure));
        roomFor(structure, loop)
                .forEach(room -> guide(new Condition(room.anyOf(), cursor.textSince(place), place), scope.loop));
        return structure;
    }

    /** Returns what the counts before a structure have to meet for it to exist. */
    private List<Condition> roomFor(Structure structure, Loop loop) {
        Place place = structure.place();
        Expression count = loop.pathFrom(scope.loop).stream()
                .map(one -> one.count)
                .reduce((outer, inner) -> of(Value::times, outer, inner))
                .orElseThrow();
        Expression vertices = Objects.requireNonNullElse(structure.vertices(), ZERO);
        Expression treeEdges = of(Value::minus, vertices, ONE);
        return switch (structure.kind()) {
            case SORTED -> List.of();
            case DISTINCT ->
                structure.fields().stream()
                        .map(this::valuesOf)
                        .reduce((one, other) -> one.flatMap(left -> other.map(right -> of(Value::times, left, right))))
                        .orElseThrow()
                        .map(values -> Condition.of(count, Relation.AT_MOST, values, place))
                        .stream()
                        .toList();
            case TREE -> List.of(Condition.of(count, Relation.EQUAL, treeEdges, place));
            case CONNECTED -> List.of(Condition.of(count, Relation.AT_LEAST, treeEdges, place));
            case SIMPLE ->
                List.of(Condition.of(
                        of(Value::plus, count, count), Relation.AT_MOST, of(Value::times, vertices, treeEdges), place));
            case ACYCLIC ->
                List.of(new Condition(
                        List.of(
                                new Condition.Comparison(count, Relation.AT_MOST, ZERO),
                                new Condition.Comparison(treeEdges, Relation.GREATER, ZERO)),
                        "",
                        place));
        };
    }

    /** Returns how many values a field can have, if that is the same in every round. */
    private Optional<Expression> valuesOf(Variable field) {
        if (!(field.domain instanceof Domain.Range range)
                || Stream.of(range.low(), range.high())
                        .flatMap(Expression::terms)
                        .anyMatch(term -> term instanceof Expression.Index
                                || term.variables().anyMatch(scope::isList))) {
            return Optional.empty();
        }
        Expression steps = of(
                Value::dividedBy,
                of(Value::minus, range.high(), range.low()),
                new Expression.Constant(Value.of(range.stepSize())));
        return Optional.of(of(Value::max, of(Value::plus, steps, ONE), ZERO));
    }

    private Expression of(BinaryOperator<Value> operator, Expression left, Expression right) {
        return ExpressionParser.operation(operator, left, right, cursor.place());
    }
}
