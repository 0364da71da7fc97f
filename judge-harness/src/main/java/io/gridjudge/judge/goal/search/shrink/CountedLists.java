package io.gridjudge.judge.goal.search.shrink;

import io.gridjudge.judge.goal.search.shrink.Line.Span;
import io.gridjudge.judge.goal.search.shrink.Listing.Run;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses which numbers of an input count something after them. A wrong guess only costs a few tries. */
final class CountedLists {
    private static final int MAX_HEADER_TOKENS = 4; // A line with more tokens holds data.
    // The outer lists come first, and the inner ones get their turn once those are short.
    private static final int MAX_HEADERS = 100;

    private final String text;
    private final boolean isCareful;
    private final List<Line> lines;
    private final List<Listing> found = new ArrayList<>();
    private final BitSet listed = new BitSet(); // Lines that are items of a plain list, and so no headers.

    private CountedLists(String text, boolean isCareful) {
        this.isCareful = isCareful;
        this.text = text;
        lines = Line.split(text);
    }

    /** A careful reading leaves out the guesses that a better one contradicts. */
    static List<Listing> in(String text, boolean isCareful) {
        CountedLists lists = new CountedLists(text, isCareful);
        int headers = 0;
        for (int line = 0; line < lists.lines.size() && headers < MAX_HEADERS; line++) {
            lists.addCountOnOwnLine(lists.lines.get(line).tokens());
            if (!lists.listed.get(line) && lists.addHeader(line)) {
                headers++;
            }
        }
        return lists.found.stream().distinct().toList();
    }

    /** Returns -1 unless the token is a small whole number. */
    private int value(Span token) {
        return token.length() < 8 && token.in(text).chars().allMatch(c -> c >= '0' && c <= '9')
                ? Integer.parseInt(token.in(text))
                : -1;
    }

    private void addCountOnOwnLine(List<Span> tokens) {
        if (tokens.size() > 2 && value(tokens.get(0)) == tokens.size() - 1 && found.size() < MAX_HEADERS) {
            found.add(new Listing(tokens.get(0), List.of(new Run(tokens.subList(1, tokens.size()), false))));
        }
    }

    private boolean addHeader(int header) {
        List<Span> tokens = lines.get(header).tokens();
        List<Span> counts = tokens.size() > MAX_HEADER_TOKENS
                ? List.of()
                : tokens.stream().filter(token -> value(token) > 0).toList();
        int first = header + 1;
        // A list may follow the header at once, after a line or two of values, or after the list of another count.
        Set<Integer> starts = new LinkedHashSet<>(List.of(skipBlanks(first)));
        for (Span count : counts) {
            starts.add(skipBlanks(first + value(count)));
            starts.add(skipBlanks(endOf(first, line -> line.tokens().size() == value(count))));
        }
        int before = found.size();
        counts.forEach(count -> addBlocks(count, skipBlanks(first)));
        boolean explainsTheRest = isCareful && found.size() > before;
        for (Span count : counts) {
            List<Run> columns = columns(first, value(count));
            boolean isOwn = found.subList(before, found.size()).stream().anyMatch(list -> count.equals(list.count()));
            if (!columns.isEmpty() && !(explainsTheRest && (isOwn || value(count) <= MAX_HEADER_TOKENS))) {
                found.add(new Listing(count, columns));
                found.addAll(isCareful ? List.of() : List.of(new Listing(count, columns.subList(0, 1))));
            }
            for (int start : explainsTheRest ? Set.<Integer>of() : starts) {
                addRows(count, start, columns);
            }
        }
        return !counts.isEmpty();
    }

    private int skipBlanks(int from) {
        return endOf(from, Line::isBlank);
    }

    private int endOf(int from, Predicate<Line> belongs) {
        int end = from;
        while (end < lines.size() && belongs.test(lines.get(end))) {
            end++;
        }
        return end;
    }

    /** Returns the first lines in a row that have this many tokens, or else one word of this many letters. */
    private List<Run> columns(int from, int size) {
        Predicate<Line> ofTokens = line -> line.tokens().size() == size;
        Predicate<Line> ofLetters = line ->
                size > 1 && line.tokens().size() == 1 && line.tokens().get(0).length() == size;
        int start = endOf(from, ofTokens.or(ofLetters).negate());
        if (start == lines.size() || (size == 1 && start > from)) {
            return List.of();
        }
        boolean isTokens = ofTokens.test(lines.get(start));
        return lines.subList(start, endOf(start, isTokens ? ofTokens : ofLetters)).stream()
                .map(line -> isTokens
                        ? new Run(line.tokens(), false)
                        : Run.ofLetters(line.tokens().get(0)))
                .toList();
    }

    /** Adds a list of like lines: as many as the count, or one fewer, as the edges of a tree are. */
    private void addRows(Span count, int start, List<Run> columns) {
        if (start >= lines.size()) {
            return;
        }
        int width = lines.get(start).tokens().size();
        int alike = endOf(start, line -> line.tokens().size() == width) - start;
        int size = Math.min(alike, value(count));
        if (size < value(count) - 1 || (size == 1 && value(count) > 1 && start + 1 < lines.size())) {
            return;
        }
        Run rows = blocks(IntStream.rangeClosed(start, start + size).boxed().toList());
        if (size == value(count) && !columns.isEmpty()) {
            found.add(new Listing(
                    count, Stream.concat(Stream.of(rows), columns.stream()).toList()));
        }
        found.add(new Listing(count, List.of(rows)));
        if (size > 1 && size == alike) {
            listed.set(start, start + size);
        }
    }

    private void addBlocks(Span count, int start) {
        int size = value(count);
        int rest = lines.size() - start;
        // One block would fit any count of 1.
        if (rest < size || (isCareful && size == 1)) {
            return;
        }
        List<IntUnaryOperator> ways = new ArrayList<>();
        ways.add(line -> skipBlanks(endOf(line, Predicate.not(Line::isBlank))));
        for (int position = 0; position < 2; position++) {
            int header = position;
            ways.add(line -> header < lines.get(line).tokens().size()
                    ? line + 1 + value(lines.get(line).tokens().get(header))
                    : line);
        }
        ways.add(line -> line + rest / size);
        for (IntUnaryOperator next : ways) {
            List<Integer> starts = new ArrayList<>(List.of(start));
            for (int line = start; line < lines.size() && starts.size() <= size && next.applyAsInt(line) > line; ) {
                line = next.applyAsInt(line);
                starts.add(line);
            }
            if (starts.size() == size + 1 && starts.get(size) == lines.size()) {
                found.add(new Listing(count, List.of(blocks(starts))));
                if (isCareful) {
                    listed.set(start, rest == size ? lines.size() : start);
                    return;
                }
            }
        }
    }

    /** Takes the first line of each block, and the line after the last. */
    private Run blocks(List<Integer> starts) {
        List<Span> blocks = new ArrayList<>();
        for (int i = 0; i + 1 < starts.size(); i++) {
            int last = starts.get(i + 1) - 1;
            while (last > starts.get(i) && lines.get(last).isBlank()) {
                last--;
            }
            int start = lines.get(starts.get(i)).span().start();
            blocks.add(new Span(start, lines.get(last).span().end()));
        }
        return new Run(blocks, true);
    }
}
