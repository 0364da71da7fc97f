package io.gridjudge.judge.goal.search.shrink;

import io.gridjudge.judge.goal.search.shrink.Line.Span;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Items that can be taken out together, from runs of equal length such as a grid's rows. The count goes down with them. */
record Listing(@Nullable Span count, List<Run> runs) {
    // Holds a place in the text, and is dropped with the items. No real text has this noncharacter.
    static final char FILLER = '\uFFFF';

    record Run(List<Span> items, boolean wholeLines) {
        static Run ofLetters(Span token) {
            IntStream places = IntStream.range(token.start(), token.end());
            return new Run(places.mapToObj(at -> new Span(at, at + 1)).toList(), false);
        }

        /** Returns the items with the space on one side of them. */
        Span covering(int from, int to) {
            if (to < items.size()) {
                return new Span(items.get(from).start(), items.get(to).start());
            }
            int end = items.get(to - 1).end();
            return from > 0
                    ? new Span(items.get(from - 1).end(), end)
                    : new Span(items.get(0).start(), wholeLines ? end + 1 : end);
        }
    }

    int size() {
        return runs.get(0).items().size();
    }

    /** Tells whether the list loses whole lines, parts of lines, or both. */
    List<Boolean> shape() {
        return runs.stream().map(Run::wholeLines).distinct().toList();
    }

    String without(String text, int from, int to) {
        BitSet gone = new BitSet();
        runs.stream().map(run -> run.covering(from, to)).forEach(span -> gone.set(span.start(), span.end()));
        StringBuilder rest = new StringBuilder();
        for (int at = gone.nextClearBit(0); at < text.length(); at = gone.nextClearBit(at + 1)) {
            if (text.charAt(at) != FILLER) {
                rest.append(text.charAt(at));
            }
        }
        // A count stands before its items, so it has not moved.
        return count == null
                ? rest.toString()
                : count.replacedIn(rest.toString(), Integer.toString(Integer.parseInt(count.in(text)) - (to - from)));
    }
}
