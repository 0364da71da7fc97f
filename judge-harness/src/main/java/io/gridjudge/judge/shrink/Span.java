package io.gridjudge.judge.shrink;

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
