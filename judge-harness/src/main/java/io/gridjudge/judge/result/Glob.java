package io.gridjudge.judge.result;

import java.util.regex.Pattern;

/**
 * The package format's pattern for cases and submissions: {@code *} stays within a name, and {@code {a,b}} is a choice.
 * It matches all below a folder that it matches, so the empty pattern matches everything.
 */
public record Glob(String text) {
    public static final Glob ALL = new Glob("");

    public boolean matches(String path) {
        return text.isEmpty()
                || Pattern.compile(regex() + "(/.*)?", Pattern.DOTALL)
                        .matcher(path)
                        .matches();
    }

    private String regex() {
        StringBuilder regex = new StringBuilder();
        int depth = 0;
        for (int c : text.replaceFirst("/$", "").codePoints().toArray()) {
            if (c == '*') {
                regex.append("[^/]*");
            } else if (c == '{') {
                regex.append("(?:");
                depth++;
            } else if (c == ',' && depth > 0) {
                regex.append('|');
            } else if (c == '}' && depth > 0) {
                regex.append(')');
                depth--;
            } else {
                regex.append(Pattern.quote(Character.toString(c)));
            }
        }
        return regex + ")".repeat(depth);
    }
}
