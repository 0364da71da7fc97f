package io.gridjudge.judge.goal.search.shrink;

import io.gridjudge.judge.goal.search.shrink.Line.Span;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The numbers of a list that uses each of 1 to n, or 0 to n - 1, as a permutation or the edges of a tree do. */
final class Labels {
    private static final Pattern NUMBER = Pattern.compile("\\b\\d{1,7}\\b");

    static boolean fill(String text, Listing list) {
        SortedSet<Integer> labels = values(text, list, 0, 0);
        boolean isCounted = list.count() != null && list.count().in(text).equals("" + labels.size());
        return isCounted
                && labels.size() > 1
                && labels.first() <= 1
                && labels.last() - labels.first() == labels.size() - 1;
    }

    /** Renumbers the items outside a range by rank. Fillers make up for lost digits, so that all spans stay right. */
    static String closingGaps(String text, Listing list, int from, int to) {
        List<Integer> kept = List.copyOf(values(text, list, from, to));
        int first = values(text, list, 0, 0).stream().findFirst().orElse(0);
        StringBuilder renumbered = new StringBuilder(text);
        numbers(text, list, from, to).forEach(number -> {
            int label = first + Collections.binarySearch(kept, Integer.valueOf(number.in(text)));
            String digits = StringUtils.leftPad(Integer.toString(label), number.length(), Listing.FILLER);
            renumbered.replace(number.start(), number.end(), digits);
        });
        return renumbered.toString();
    }

    private static SortedSet<Integer> values(String text, Listing list, int from, int to) {
        return numbers(text, list, from, to)
                .map(number -> Integer.valueOf(number.in(text)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<Span> numbers(String text, Listing list, int from, int to) {
        List<Span> items = list.runs().get(0).items();
        return Stream.concat(items.subList(0, from).stream(), items.subList(to, items.size()).stream())
                .flatMap(item ->
                        NUMBER.matcher(text).region(item.start(), item.end()).results())
                .map(found -> new Span(found.start(), found.end()));
    }
}
