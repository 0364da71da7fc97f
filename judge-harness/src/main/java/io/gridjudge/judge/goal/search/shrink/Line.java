package io.gridjudge.judge.goal.search.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line without its line end, and its tokens. */
record Line(Span span, List<Span> tokens) {
    private static final Pattern TOKEN = Pattern.compile("\\S++");

    static List<Line> split(String text) {
        List<Line> lines = new ArrayList<>();
        Matcher token = TOKEN.matcher(text);
        for (int start = 0; start < text.length(); ) {
            int lineEnd = text.indexOf('\n', start);
            int end = lineEnd < 0 ? text.length() : lineEnd;
            Stream<MatchResult> found = token.region(start, end).results();
            List<Span> tokens =
                    found.map(one -> new Span(one.start(), one.end())).toList();
            lines.add(new Line(new Span(start, end), tokens));
            start = end + 1;
        }
        return lines;
    }

    boolean isBlank() {
        return tokens.isEmpty();
    }

    /** A stretch of the text: from {@code start} up to, but without, {@code end}. */
    record Span(int start, int end) {
        int length() {
            return end - start;
        }

        String in(String text) {
            return text.substring(start, end);
        }

        String replacedIn(String text, String replacement) {
            return text.substring(0, start) + replacement + text.substring(end);
        }
    }
}
