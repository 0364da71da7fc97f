package io.gridjudge.judge.build;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the name of a Java source's public top-level type, without a compiler: the source may be for a newer JDK. */
final class PublicType {
    // The quantifiers are possessive, so that a literal of 60,000 characters needs no stack.
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)//[^\\r\\n]*+|/\\*.*?\\*/" // comments
                    + "|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'" // literals
                    + "|(?<word>\\p{javaJavaIdentifierPart}++|[{}()])");

    static Optional<String> in(String source) {
        int depth = 0;
        boolean isPublic = false;
        boolean nameIsNext = false;
        for (Matcher token = TOKEN.matcher(source); token.find(); ) {
            String word = Objects.requireNonNullElse(token.group("word"), "");
            if (nameIsNext && !word.isEmpty()) {
                return Optional.of(word);
            }
            switch (word) {
                case "{", "(" -> depth++;
                case "}", ")" -> depth--;
                case "public" -> isPublic |= depth == 0;
                case "class", "interface", "enum", "record" -> nameIsNext = isPublic && depth == 0;
                default -> {}
            }
        }
        return Optional.empty();
    }
}
