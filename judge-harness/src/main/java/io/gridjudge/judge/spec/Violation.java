package io.gridjudge.judge.spec;

import java.util.ArrayList;
import java.util.List;

/**
 * A part of the spec that an input does not meet. A walk takes back a choice or a guess when it gets one, so it is cheap
 * to make.
 */
final class Violation extends RuntimeException {

    /** A count that the input has in place of the one that was expected. */
    record Seen(Expression count, long instead) {}

    final transient Place inSpec;
    final int inInput;
    final transient List<Seen> seen = new ArrayList<>();

    Violation(Place inSpec, int inInput, String message) {
        super(message, null, false, false);
        this.inSpec = inSpec;
        this.inInput = inInput;
    }

    Violation having(Expression count, long instead) {
        seen.add(new Seen(count, instead));
        return this;
    }
}
