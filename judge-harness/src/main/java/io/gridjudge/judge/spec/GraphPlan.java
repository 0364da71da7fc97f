package io.gridjudge.judge.spec;

import io.gridjudge.judge.spec.Recipe.Style;
import io.gridjudge.judge.spec.Structure.Kind;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Builds a graph directly. Its edges lead from lower vertices to higher ones, until the vertices are renamed at the end. */
record GraphPlan(Structure graph, Set<Kind> kinds, long vertices, Style style, Random random) {

    /** Takes any one of the things that are asked of the graph. */
    static GraphPlan of(Structure graph, long vertices, Style style, Random random) {
        Stream<Structure> asked = graph.fields().stream().flatMap(end -> end.structures.stream());
        return new GraphPlan(graph, asked.map(Structure::kind).collect(Collectors.toSet()), vertices, style, random);
    }

    List<Edge> edges(int count) {
        boolean isSimple = isSimple();
        double pairs = (double) vertices * (vertices - 1) / 2;
        if (vertices < (mayLoop() ? 1 : 2) || (isSimple && count > pairs)) {
            throw graph.violation(0, vertices + " vertices cannot have " + Quantities.count(count, "edge"));
        }
        List<Edge> edges = new ArrayList<>();
        if (kinds.contains(Kind.TREE)
                || kinds.contains(Kind.CONNECTED)
                || style != Style.RANDOM
                || random.nextBoolean()) {
            LongStream.range(1, Math.min(vertices, count + 1L))
                    .forEach(vertex -> edges.add(new Edge(parentOf(vertex), vertex)));
        }
        Set<Edge> taken = new HashSet<>(isSimple ? edges : List.of());
        if (isSimple && count > pairs / 2) {
            List<Edge> free = new ArrayList<>();
            LongStream.range(0, vertices)
                    .forEach(to -> LongStream.range(0, to)
                            .mapToObj(from -> new Edge(from, to))
                            .filter(edge -> !taken.contains(edge))
                            .forEach(free::add));
            Collections.shuffle(free, random);
            edges.addAll(free.subList(0, count - edges.size()));
        }
        addRandom(edges, count, taken);
        // In a tree whose first ends are distinct, those are the children.
        if (graph.fields()
                .get(0)
                .structure(Kind.DISTINCT)
                .filter(distinct -> distinct.fields().size() == 1)
                .isPresent()) {
            edges.replaceAll(Edge::reversed);
        }
        return isInOrder() ? edges : disguised(edges);
    }

    private boolean isSimple() {
        return kinds.contains(Kind.SIMPLE) || kinds.contains(Kind.TREE) || kinds.contains(Kind.DISTINCT);
    }

    /** A condition or a bound between the two ends probably forbids it. */
    private boolean mayLoop() {
        return !isSimple()
                && !kinds.contains(Kind.ACYCLIC)
                && graph.fields().stream().allMatch(end -> end.guides.isEmpty());
    }

    private void addRandom(List<Edge> edges, int count, Set<Edge> taken) {
        // Long edges across a path would make it short.
        long reach = isPath() ? 4 + 4L * count / vertices : vertices;
        while (edges.size() < count) {
            long from = random.nextLong(vertices);
            Edge edge = new Edge(from, (from + random.nextLong(reach)) % vertices).ascending();
            if ((mayLoop() || edge.from() != edge.to()) && (!isSimple() || taken.add(edge))) {
                edges.add(edge);
            }
        }
    }

    private boolean isPath() {
        return style == Style.LARGEST || style == Style.ASCENDING || style == Style.HIGH;
    }

    private boolean isInOrder() {
        return style == Style.ASCENDING || style == Style.LEAST || style == Style.LOW;
    }

    private long parentOf(long vertex) {
        return isPath()
                ? vertex - 1
                : switch (style) {
                    case LEAST, DESCENDING -> 0;
                    case EQUAL, NEARLY_EQUAL -> (vertex - 1) / 2;
                    case ALTERNATING -> (vertex - 1) / 2 * 2;
                    case EDGES, NEGATIVE -> Math.max(vertex - 1 - random.nextInt(3), 0);
                    default -> random.nextLong(vertex);
                };
    }

    /** Renames the vertices, and shuffles the edges and their ends. */
    private List<Edge> disguised(List<Edge> edges) {
        // A shuffle that stores only what it has moved, since there may be far more vertices than edges.
        Map<Long, Long> moved = new HashMap<>();
        Map<Long, Long> names = new HashMap<>();
        Function<Long, Long> nameOf = vertex -> names.computeIfAbsent(vertex, absent -> {
            long next = names.size();
            long other = random.nextLong(next, vertices);
            long name = moved.getOrDefault(other, other);
            moved.put(other, moved.getOrDefault(next, next));
            return name;
        });
        List<Edge> renamed = new ArrayList<>();
        for (Edge edge : edges) {
            Edge named = new Edge(nameOf.apply(edge.from()), nameOf.apply(edge.to()));
            renamed.add(
                    kinds.contains(Kind.ACYCLIC)
                                    || (kinds.contains(Kind.DISTINCT) && kinds.contains(Kind.TREE))
                                    || random.nextBoolean()
                            ? named
                            : named.reversed());
        }
        Collections.shuffle(renamed, random);
        return renamed;
    }
}
