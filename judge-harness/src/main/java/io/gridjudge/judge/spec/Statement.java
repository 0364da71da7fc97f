package io.gridjudge.judge.spec;

import java.util.List;

/** A line of a spec, with the lines that are indented below it. */
sealed interface Statement {

    /** One line of input. */
    record Line(List<Field> fields, Place place) implements Statement {}

    /** An array's variable lies in the array's own loop. */
    record Field(Variable variable, boolean isArray) {}

    record Let(Variable variable) implements Statement {}

    record Repeat(Loop loop, List<Statement> body) implements Statement {}

    /** Each alternative is repeated once if it is the one that is drawn, and else not at all. */
    record Either(Variable alternative, List<Statement> alternatives, boolean areSingleLines) implements Statement {}

    record Require(Condition condition) implements Statement {}

    record RequireStructure(Structure structure) implements Statement {}

    record End(Place place) implements Statement {}
}
