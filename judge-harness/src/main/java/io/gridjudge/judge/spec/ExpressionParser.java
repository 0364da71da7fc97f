package io.gridjudge.judge.spec;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Parses arithmetic, with the usual precedence. */
record ExpressionParser(Cursor cursor, Scope scope) {

    static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+";
    static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"";
    private static final String NUMBER = "\\d[\\d_]*+(\\.\\d++)?([eE]-?\\d{1,4}(?!\\d))?";

    /** Parses a number that is known by now. */
    Expression number() {
        Place place = cursor.place();
        Expression number = requireNumber(sum(), place);
        requireSingle(number.variables(), place);
        return number;
    }

    void requireSingle(Stream<Variable> variables, Place place) {
        variables.filter(scope::isList).findFirst().ifPresent(list -> {
            throw new SpecFault(place, list.name + " has many values here", "take its sum, min or max");
        });
    }

    private static Expression requireNumber(Expression expression, Place place) {
        if (expression.scale() == Expression.TEXT) {
            throw new SpecFault(place, "this is a text, where a number has to be", "take its length with len");
        }
        return expression;
    }

    Expression sum() {
        Expression sum = product();
        for (Place place = cursor.place(); cursor.sees("[-+]"); place = cursor.place()) {
            sum = operation(cursor.expect(".", "").equals("+") ? Value::plus : Value::minus, sum, product(), place);
        }
        return sum;
    }

    private Expression product() {
        Expression product = signed();
        for (Place place = cursor.place(); cursor.sees("[*/%]"); place = cursor.place()) {
            String symbol = cursor.expect(".", "");
            product = operation(
                    symbol.equals("*") ? Value::times : symbol.equals("/") ? Value::dividedBy : Value::modulo,
                    product,
                    signed(),
                    place);
            // 2.5*10^5 is a way to write a whole number.
            if (symbol.equals("*")
                    && product instanceof Expression.Constant constant
                    && constant.value().low().stripTrailingZeros().scale() <= 0) {
                product =
                        new Expression.Constant(Value.of(constant.value().low().setScale(0, RoundingMode.UNNECESSARY)));
            }
        }
        return product;
    }

    private Expression signed() {
        Place place = cursor.place();
        if (cursor.takes("-")) {
            return operation(Value::minus, new Expression.Constant(Value.ZERO), signed(), place);
        }
        Expression base = atom();
        return cursor.takes("\\^|\\*\\*") ? operation(Value::power, base, signed(), place) : base;
    }

    /** Works it out at once if it can, so that a fault shows when the spec is read. */
    static Expression operation(BinaryOperator<Value> operator, Expression left, Expression right, Place place) {
        int scale = Math.max(
                requireNumber(left, place).scale(), requireNumber(right, place).scale());
        Expression operation = new Expression.Operation(operator, left, right, scale, place);
        if (!(left instanceof Expression.Constant && right instanceof Expression.Constant)) {
            return operation;
        }
        Value value = operation.valueIn(new State(0));
        if (value.low().precision() > Value.MAX_DIGITS) {
            throw new SpecFault(
                    place,
                    "this has over " + Value.MAX_DIGITS + " digits",
                    "describe it as a text, such as [1-9] [0-9]{0..20000}");
        }
        return new Expression.Constant(value);
    }

    private Expression atom() {
        Place place = cursor.place();
        if (cursor.takes("\\(")) {
            return closed(sum());
        } else if (cursor.sees(NUMBER)) {
            BigDecimal number = new BigDecimal(cursor.expect(NUMBER, "").replace("_", ""));
            return new Expression.Constant(Value.of(number.setScale(Math.max(number.scale(), 0))));
        } else if (cursor.sees("\"")) {
            return new Expression.Constant(Value.ofText(quoted()));
        }
        String name = cursor.expect(NAME, "a number or a name");
        if (cursor.takes("\\(")) {
            return closed(function(name, place));
        }
        return name.equals("index") ? index(place) : new Expression.Reference(scope.find(name, place));
    }

    String quoted() {
        String quoted = cursor.expect(QUOTED, "a text with a quote at each end");
        return quoted.substring(1, quoted.length() - 1).replaceAll("\\\\(.)", "$1");
    }

    /** An alternative is a loop too, but not one that the spec's author sees. */
    private Expression index(Place place) {
        Loop loop = scope.lastList != null && cursor.isAfter("require") ? scope.lastList.loop : scope.loop;
        while (loop.parent != null
                && loop.count.variables().anyMatch(variable -> variable.role == Variable.Role.ALTERNATIVE)) {
            loop = loop.parent;
        }
        if (loop.parent == null) {
            throw new SpecFault(place, "index counts nothing here", "use it in an array or a repeat");
        }
        return new Expression.Index(loop);
    }

    private Expression closed(Expression inner) {
        cursor.expect("\\)", "\")\"");
        return inner;
    }

    private Expression function(String name, Place place) {
        if (!name.matches("sum|min|max|abs|len")) {
            throw new SpecFault(
                    place,
                    "there is no function " + name,
                    "use sum, min, max, abs or len; or after require, distinct, sorted, tree, simple, connected or acyclic");
        }
        Expression first = sum();
        BinaryOperator<Value> extreme = name.equals("min") ? Value::min : name.equals("max") ? Value::max : null;
        if (name.equals("len")) {
            return lengthOf(first, place);
        } else if (name.equals("abs")) {
            return operation((value, same) -> value.abs(), first, first, place);
        } else if (extreme != null && cursor.sees(",")) {
            while (cursor.takes(",")) {
                first = operation(extreme, first, sum(), place);
            }
            return first;
        }
        Loop innermost = loopOf(requireNumber(first, place).variables().toList(), place);
        var total = new Expression.Total(first, innermost.pathFrom(scope.loop), extreme, scope.newSlot());
        innermost.totals.add(total);
        return total;
    }

    /** Returns the loop in whose rounds these variables have a value each. It has to lie in the present one, and have ended. */
    Loop loopOf(List<Variable> variables, Place place) {
        Loop innermost = variables.stream()
                .map(variable -> variable.loop)
                .max(Comparator.comparing(loop -> loop.depth))
                .orElse(scope.loop);
        if (scope.loop.isWithin(innermost)) {
            throw new SpecFault(
                    place,
                    "this takes an array, or a field of a repeat that has ended",
                    "name one, or move this line below the repeat, without indentation");
        }
        int last = variables.stream()
                .filter(variable -> variable.loop.equals(innermost))
                .mapToInt(variable -> variable.slot)
                .max()
                .orElseThrow();
        if (!innermost.isWithin(scope.loop)
                || variables.stream()
                        .anyMatch(variable -> !innermost.isWithin(variable.loop) || variable.slot > last)) {
            throw new SpecFault(
                    place,
                    "these fields do not lie in one array or repeat of this block",
                    "name fields that are read together; to compare an array with a later field, take its min or max");
        }
        return innermost;
    }

    private static Expression lengthOf(Expression text, Place place) {
        if (!(text instanceof Expression.Reference reference
                && reference.variable().domain instanceof Domain.Text pattern)) {
            throw new SpecFault(
                    place, "len takes a field that is a string", "name one, such as s after \"s: [a-z]{1..9}\"");
        }
        // The text itself is an operand, so that a sum of lengths has its rounds.
        Expression length = new Expression.Operation((zero, same) -> Value.ZERO, text, text, 0, place);
        for (Domain.Part part : pattern.parts()) {
            Expression own = part.letter() != null
                    ? part.letter().loop.count
                    : new Expression.Constant(Value.of(part.text().codePoints().count()));
            length = operation(Value::plus, length, own, place);
        }
        return length;
    }
}
