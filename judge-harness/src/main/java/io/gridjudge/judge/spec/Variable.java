package io.gridjudge.judge.spec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that is drawn: a field, a {@code let}, or what has no name, such as a length or a letter. */
final class Variable {

    enum Role {
        VALUE,
        /** It bears on how long the input is. */
        SIZE,
        /** A number of tests that share a bound on their sizes, so that fewer of them can be larger. */
        TESTS,
        /** Which of several alternatives comes. */
        ALTERNATIVE
    }

    final String name;
    final Place place;
    final int slot;
    final Loop loop;
    final Domain domain;

    /** Conditions that its value has to keep possible. */
    final List<Condition> guides = new ArrayList<>();

    /** Conditions of which it is the last to be drawn. */
    final List<Condition> checks = new ArrayList<>();

    final List<Structure> structures = new ArrayList<>();
    Role role = Role.VALUE;

    /** For a number of tests, the sizes whose sums are bounded. */
    final Set<Variable> summedSizes = new HashSet<>();

    /** For the alternative of a field such as {@code n: 1|2|4}, that field, if it bears on the length. */
    @Nullable
    Variable sizeChosen;

    Variable(String name, Place place, int slot, Loop loop, Domain domain) {
        this.name = name;
        this.place = place;
        this.slot = slot;
        this.loop = loop;
        this.domain = domain;
    }

    /** What it depends on bears on the length as well, unless that only bounds it from above. */
    void markAsSize() {
        if (role == Role.VALUE) {
            role = Role.SIZE;
            if (domain instanceof Domain.Range range) {
                range.low().variables().forEach(Variable::markAsSize);
            } else if (domain instanceof Domain.OneOf oneOf) {
                oneOf.alternative().sizeChosen = this;
            }
        }
    }

    boolean isLength() {
        return role == Role.SIZE || role == Role.TESTS;
    }

    Optional<Structure> structure(Structure.Kind kind) {
        return structures.isEmpty()
                ? Optional.empty()
                : structures.stream().filter(one -> one.kind() == kind).findFirst();
    }
}
