package io.gridjudge.judge.problem;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that stand for {@code {{name}}} and {@code {{name.variant}}} in a package's programs and settings. */
public record Constants(SortedMap<String, String> values) {
    public static final Constants NONE = new Constants(new TreeMap<>());
    private static final Pattern MENTION = Pattern.compile("\\{\\{([\\w.]++)}}");

    /** A mention of an unknown name stays as it is: {@code {{0}}} is good C. */
    public String substituteIn(String text) {
        Matcher mentions = MENTION.matcher(text);
        return mentions.replaceAll(one -> Matcher.quoteReplacement(values.getOrDefault(one.group(1), one.group())));
    }
}
