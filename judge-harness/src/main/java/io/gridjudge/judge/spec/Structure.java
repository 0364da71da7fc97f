package io.gridjudge.judge.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What has to hold of some fields over all their rounds.
 *
 * @param vertices for a graph, their number. They are numbered from the least that the first field allows
 */
record Structure(Kind kind, List<Variable> fields, @Nullable Expression vertices, int slot, Place place) {

    enum Kind {
        DISTINCT,
        SORTED,
        TREE,
        SIMPLE,
        CONNECTED,
        ACYCLIC;

        boolean isGraph() {
            return this != DISTINCT && this != SORTED;
        }
    }

    /** The values of one round, and where the input has them. Rows form a list that is never changed, so a walk can go back. */
    record Row(List<Value> values, int inInput, @Nullable Row earlier) {

        @Override
        public String toString() {
            return StringUtils.join(values, " ");
        }
    }

    /** Takes the last row, and where the input is at. */
    void check(@Nullable Row last, State state, int inInput) {
        List<Row> rows = new ArrayList<>();
        for (Row row = last; row != null; row = row.earlier()) {
            rows.add(row);
        }
        Collections.reverse(rows);
        Set<List<Value>> seen = new HashSet<>();
        for (Row row : rows) {
            if (kind == Kind.DISTINCT && !seen.add(row.values())) {
                throw violation(row.inInput(), row + " has come before");
            } else if (kind == Kind.SORTED
                    && row.earlier() != null
                    && row.values().get(0).compareTo(row.earlier().values().get(0)) < 0) {
                throw violation(row.inInput(), row + " comes after " + row.earlier());
            }
        }
        if (kind.isGraph()) {
            new GraphCheck(this, rows, vertexCount(state), firstVertex(state)).check(inInput);
        }
    }

    long vertexCount(State state) {
        return Objects.requireNonNull(vertices).valueIn(state).low().longValue();
    }

    long firstVertex(State state) {
        return state.outside(
                        fields.get(0).loop,
                        () -> fields.stream()
                                .map(field -> field.domain.span(state))
                                .reduce(Value::min)
                                .orElseThrow())
                .low()
                .longValue();
    }

    Violation violation(int inInput, String cause) {
        String names = fields.stream().map(field -> field.name).collect(Collectors.joining(", "));
        return new Violation(
                place, inInput, kind.name().toLowerCase(Locale.ROOT) + "(" + names + ") does not hold: " + cause);
    }
}
