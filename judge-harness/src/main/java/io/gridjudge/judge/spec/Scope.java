package io.gridjudge.judge.spec;

import io.gridjudge.judge.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a parser has declared so far, and the loop that it is in. A name stands for the last variable that has got it. */
final class Scope {

    private static final int MAX_DEPTH = 20;

    Loop loop = new Loop(null, new Place(1, 1), new Expression.Constant(Value.ONE), null, 0);

    /** The last list that the present line has named. */
    @Nullable
    Variable lastList;

    private final Map<String, Variable> names = new HashMap<>();
    private int slots = 1;

    int newSlot() {
        return slots++;
    }

    /** Its name is only for messages. */
    Variable unnamed(String name, Place place, Domain domain) {
        Variable variable = new Variable(name, place, newSlot(), loop, domain);
        if (domain instanceof Domain.Range range) {
            // Only in its own round: an outer value may be right for an input in which this loop is empty.
            Condition hasRoom = new Condition(
                    List.of(new Condition.Comparison(range.low(), Condition.Relation.AT_MOST, range.high())),
                    "the bounds of " + name,
                    place);
            hasRoom.terms()
                    .flatMap(Expression::variables)
                    .distinct()
                    .filter(bound -> bound.loop.equals(loop))
                    .forEach(bound -> bound.guides.add(hasRoom));
        }
        return variable;
    }

    Variable declare(String name, Place place, Domain domain) {
        Variable variable = unnamed(name, place, domain);
        names.put(name, variable);
        return variable;
    }

    Variable alternative(Place place, int count) {
        Variable variable = unnamed("the alternative", place, Domain.Range.upTo(count));
        variable.role = Variable.Role.ALTERNATIVE;
        return variable;
    }

    Variable find(String name, Place place) {
        Variable variable = names.get(name);
        if (variable == null) {
            String remedy = Names.nearest(name, List.copyOf(new TreeSet<>(names.keySet())), 1)
                    .map(meant -> "did you mean " + meant + "?")
                    .orElse("give it a field or a let before this");
            throw new SpecFault(place, name + " is not known here", remedy);
        }
        lastList = isList(variable) ? variable : lastList;
        return variable;
    }

    boolean knows(String name) {
        return names.containsKey(name);
    }

    /** Tells whether a variable's loop has ended, so that it stands for many values. */
    boolean isList(Variable variable) {
        return !loop.isWithin(variable.loop);
    }

    void open(Place place, Expression count, @Nullable Variable ownCount) {
        if (loop.depth == MAX_DEPTH) {
            throw new SpecFault(place, "this is nested " + MAX_DEPTH + " deep", "nest less");
        }
        count.variables().forEach(Variable::markAsSize);
        loop = new Loop(loop, place, count, ownCount, newSlot());
    }

    Loop close() {
        Loop closed = loop;
        closed.endSlot = slots;
        loop = Objects.requireNonNullElse(closed.parent, closed);
        return closed;
    }
}
