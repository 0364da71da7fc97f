package io.gridjudge.judge.goal.search.shrink;

import io.gridjudge.judge.goal.search.shrink.Line.Span;
import io.gridjudge.judge.text.Digests;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tries ever smaller forms of a failing input: fewer items, like items, then shorter words and smaller numbers. */
public final class Shrinker {
    // After this many refusals in a row, a list is probably none, and the next one gets its turn.
    private static final int MAX_REFUSALS = 16;
    private static final int MAX_TO_COPY = 3;
    private static final int MAX_OF_A_SIZE = 3;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<!\\S)-?([1-9]\\d{0,17})(?!\\S)");
    // Above this, a round number reads better than the least that fails.
    private static final long EXACT_UP_TO = 1_000_000;

    private final boolean isValidated;
    private final BooleanSupplier mustStop;
    private final Predicate<String> stillFails;
    private final Set<String> tried = new HashSet<>();
    // Two short arrays look like two rows. Without a validator, only the long first input can tell which they are.
    private final Set<List<Boolean>> firstShapes;
    private String text;

    /** Unless validation refuses malformed inputs before they can fail, only careful changes are tried. */
    public Shrinker(String text, boolean isValidated, BooleanSupplier mustStop, Predicate<String> stillFails) {
        this.text = text;
        this.isValidated = isValidated;
        this.mustStop = mustStop;
        this.stillFails = stillFails;
        tried.add(Digests.of(text));
        firstShapes = CountedLists.in(text, true).stream().map(Listing::shape).collect(Collectors.toSet());
    }

    /** Returns the last text that still failed. */
    public String shrink() {
        List<Runnable> moves =
                List.of(this::dropCounted, this::copyItems, this::dropUncounted, this::lowerNumbers, this::dropLetters);
        // Each gain may open the way for an earlier move, and those gain more.
        for (int move = 0; move < moves.size() && !mustStop.getAsBoolean(); ) {
            String before = text;
            moves.get(move).run();
            move = text.equals(before) ? move + 1 : 0;
        }
        return text;
    }

    private boolean accepts(String candidate) {
        if (mustStop.getAsBoolean() || !tried.add(Digests.of(candidate)) || !stillFails.test(candidate)) {
            return false;
        }
        text = candidate;
        return true;
    }

    private List<Listing> countedLists() {
        return CountedLists.in(text, !isValidated);
    }

    private void dropCounted() {
        dropFromEach(() -> countedLists().stream()
                .filter(list -> isValidated || firstShapes.contains(list.shape()))
                .toList());
    }

    private void dropUncounted() {
        if (isValidated || countedLists().isEmpty()) {
            dropFromEach(() -> List.of(uncounted(
                    new Listing.Run(Line.split(text).stream().map(Line::span).toList(), true))));
        }
        if (isValidated) {
            dropFromEach(() ->
                    fewOfEachSize(Line.split(text).stream().map(line -> new Listing.Run(line.tokens(), false))));
        }
    }

    private void dropLetters() {
        if (isValidated || countedLists().isEmpty()) {
            dropFromEach(() -> fewOfEachSize(Line.split(text).stream()
                    .flatMap(line -> line.tokens().stream())
                    .filter(token -> !WHOLE_NUMBER.matcher(token.in(text)).matches())
                    .map(Listing.Run::ofLetters)));
        }
    }

    /** Many rows of one size are probably a grid. If they are not, the first to shrink makes way for the next. */
    private static List<Listing> fewOfEachSize(Stream<Listing.Run> runs) {
        Map<Integer, Integer> seen = new HashMap<>();
        return runs.filter(run -> seen.merge(run.items().size(), 1, Integer::sum) <= MAX_OF_A_SIZE)
                .map(Shrinker::uncounted)
                .toList();
    }

    private static Listing uncounted(Listing.Run run) {
        return new Listing(null, List.of(run));
    }

    /** Takes halves out of each list, then quarters, down to single items. The lists are read anew after each gain. */
    private void dropFromEach(Supplier<List<Listing>> reader) {
        List<Listing> lists = reader.get();
        for (int index = 0; index < lists.size() && !mustStop.getAsBoolean(); index++) {
            int triedAtLastGain = tried.size();
            int chunk = Math.max(lists.get(index).size() / 2, 1);
            int to = lists.get(index).size();
            boolean renumbers = isValidated && Labels.fill(text, lists.get(index));
            // Of a tree, only a leaf can go.
            int allowed = renumbers ? 4 * MAX_REFUSALS : MAX_REFUSALS;
            while (chunk > 0
                    && index < lists.size()
                    && tried.size() - triedAtLastGain < allowed
                    && !mustStop.getAsBoolean()) {
                Listing list = lists.get(index);
                to = Math.min(to, list.size());
                int from = Math.max(to - chunk, 0);
                boolean leavesEnough = to - from < list.size() || (isValidated && list.count() != null);
                if (from < to && leavesEnough && drops(list, from, to, renumbers)) {
                    lists = reader.get();
                    triedAtLastGain = tried.size();
                }
                to = from;
                if (to == 0) {
                    chunk /= 2;
                    to = Integer.MAX_VALUE;
                }
            }
        }
    }

    private boolean drops(Listing list, int from, int to, boolean renumbers) {
        return accepts(list.without(text, from, to))
                || (renumbers && accepts(list.without(Labels.closingGaps(text, list, from, to), from, to)));
    }

    /** Where a list may not get shorter, its spare items stop needing anything of their own once they are copies. */
    private void copyItems() {
        for (Listing list : isValidated ? countedLists() : List.<Listing>of()) {
            Listing.Run run = list.runs().get(0);
            for (Span model : run.wholeLines() && list.size() <= MAX_TO_COPY ? run.items() : List.<Span>of()) {
                String copies = text;
                for (int i = list.size() - 1; i >= 0; i--) {
                    copies = run.items().get(i).replacedIn(copies, model.in(text));
                }
                if (copies.length() <= text.length() && accepts(copies)) {
                    return;
                }
            }
        }
    }

    private void lowerNumbers() {
        Matcher number = WHOLE_NUMBER.matcher(text);
        for (int from = 0; !mustStop.getAsBoolean() && number.reset(text).find(from); ) {
            Span digits = new Span(number.start(1), number.end(1));
            if (isValidated || countedLists().stream().noneMatch(list -> digits.equals(list.count()))) {
                lower(digits, text);
            }
            from = digits.start() + 1;
        }
    }

    private void lower(Span digits, String original) {
        long value = Long.parseLong(digits.in(original));
        LongPredicate fits = lower -> lower < value && accepts(digits.replacedIn(original, Long.toString(lower)));
        // Without a validator, 0 is too often outside the bounds, and so is the 0 of a negative number.
        boolean mayBeZero = isValidated && !original.startsWith("-", digits.start() - 1);
        if ((mayBeZero && fits.test(0)) || fits.test(1)) {
            return;
        }
        long[] round = LongStream.iterate(1, power -> power > 0 && power < value, power -> power * 10)
                .flatMap(power -> LongStream.rangeClosed(1, 9).map(digit -> digit * power))
                .filter(candidate -> candidate < value)
                .toArray();
        int least = (int) leastThatFits(0, round.length, index -> fits.test(round[(int) index]));
        long high = least < round.length ? round[least] : value;
        if (least > 0 && high <= EXACT_UP_TO) {
            leastThatFits(round[least - 1], high, fits);
        }
    }

    /** Searches by halves between a number that does not fit and one that does. */
    private static long leastThatFits(long unfit, long fit, LongPredicate fits) {
        long low = unfit;
        long high = fit;
        while (high - low > 1) {
            long middle = low + (high - low) / 2;
            if (fits.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }
}
