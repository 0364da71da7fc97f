package io.gridjudge.judge.text;

import java.util.ArrayList;
import java.util.List;

/** Shows the first few items of a list, and counts the rest. */
public final class Shortlist {
    public static List<String> lines(List<String> items, int max) {
        return lines(items, max, "");
    }

    /** The hint follows the count, and says where the rest can be seen. */
    public static List<String> lines(List<String> items, int max, String hint) {
        List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), max)));
        if (items.size() > max) {
            shown.add("... and " + (items.size() - max) + " more" + hint);
        }
        return shown;
    }

    public static String inOneLine(List<String> items, int max) {
        return String.join(", ", lines(items, max));
    }
}
