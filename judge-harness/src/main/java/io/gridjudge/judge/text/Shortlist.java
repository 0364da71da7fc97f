package io.gridjudge.judge.text;

import java.util.List;
import java.util.stream.Stream;

/** Shows the first few items of a list, and counts the rest. */
public final class Shortlist {
    private Shortlist() {}

    public static List<String> lines(List<String> items, int max) {
        return lines(items, max, "");
    }

    /** The hint follows the count, and says where the rest can be seen. */
    public static List<String> lines(List<String> items, int max, String hint) {
        String rest = "... and " + (items.size() - max) + " more" + hint;
        return items.size() <= max
                ? items
                : Stream.concat(items.stream().limit(max), Stream.of(rest)).toList();
    }

    public static String inOneLine(List<String> items, int max) {
        return String.join(", ", lines(items, max));
    }
}
