package io.gridjudge.judge.spec;

import io.gridjudge.judge.spec.Structure.Kind;
import io.gridjudge.judge.spec.Structure.Row;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Holds edges to what a spec asks of them. They are undirected, except that {@code acyclic} follows them from first to second. */
record GraphCheck(Structure graph, List<Row> edges, long vertices, long first) {

    void check(int inInput) {
        for (Row edge : edges) {
            if (Math.min(end(edge, 0), end(edge, 1)) < 0 || Math.max(end(edge, 0), end(edge, 1)) >= vertices) {
                throw graph.violation(
                        edge.inInput(),
                        "the edge " + edge + " leaves the vertices " + first + " to " + (first + vertices - 1));
            }
        }
        switch (graph.kind()) {
            case SIMPLE -> checkSimple();
            case ACYCLIC -> checkAcyclic();
            default -> checkConnected(inInput);
        }
    }

    private long end(Row edge, int which) {
        return edge.values().get(which).low().longValue() - first;
    }

    private void checkSimple() {
        Set<Edge> seen = new HashSet<>();
        for (Row row : edges) {
            Edge edge = new Edge(end(row, 0), end(row, 1)).ascending();
            if (edge.from() == edge.to() || !seen.add(edge)) {
                throw graph.violation(
                        row.inInput(),
                        "the edge " + row + (edge.from() == edge.to() ? " is a loop" : " has come before"));
            }
        }
    }

    private void checkConnected(int inInput) {
        if (edges.size() < vertices - 1) {
            throw graph.violation(
                    inInput, Quantities.count(edges.size(), "edge") + " cannot connect " + vertices + " vertices");
        }
        int[] leaders = IntStream.range(0, (int) vertices).toArray();
        long parts = vertices;
        for (Row edge : edges) {
            int one = leaderOf((int) end(edge, 0), leaders);
            int other = leaderOf((int) end(edge, 1), leaders);
            if (one == other && graph.kind() == Kind.TREE) {
                throw graph.violation(edge.inInput(), "the edge " + edge + " closes a cycle");
            }
            parts -= one == other ? 0 : 1;
            leaders[one] = other;
        }
        if (parts > 1) {
            throw graph.violation(inInput, "the graph has " + parts + " parts");
        }
    }

    private static int leaderOf(int vertex, int[] leaders) {
        int leader = vertex;
        while (leaders[leader] != leader) {
            leaders[leader] = leaders[leaders[leader]];
            leader = leaders[leader];
        }
        return leader;
    }

    /** Takes away the vertices that no edge enters, until none is left or a cycle is. */
    private void checkAcyclic() {
        Map<Long, List<Row>> leaving = edges.stream().collect(Collectors.groupingBy(edge -> end(edge, 0)));
        Map<Long, Long> entering =
                edges.stream().collect(Collectors.groupingBy(edge -> end(edge, 1), Collectors.counting()));
        Deque<Long> free = new ArrayDeque<>(leaving.keySet());
        free.removeIf(entering::containsKey);
        while (!free.isEmpty()) {
            for (Row edge : Objects.requireNonNullElse(leaving.remove(free.pop()), List.<Row>of())) {
                if (entering.merge(end(edge, 1), -1L, Long::sum) == 0) {
                    free.push(end(edge, 1));
                }
            }
        }
        for (Row edge : edges) {
            if (leaving.containsKey(end(edge, 0))) {
                throw graph.violation(edge.inInput(), "the edge " + edge + " lies on a cycle, or after one");
            }
        }
    }
}
