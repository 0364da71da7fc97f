package io.gridjudge.judge.spec;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A position in one line of a spec. Each method skips the spaces before what it takes. */
final class Cursor {

    private final String line;
    private final int number;
    private int at;

    Cursor(String line, int number) {
        this.line = line;
        this.number = number;
    }

    String indentation() {
        return line.substring(
                0, line.length() - StringUtils.stripStart(line, " \t").length());
    }

    Place place() {
        while (at < line.length() && (line.charAt(at) == ' ' || line.charAt(at) == '\t')) {
            at++;
        }
        return new Place(number, at + 1);
    }

    boolean isAfter(String firstWord) {
        return line.stripLeading().startsWith(firstWord + " ");
    }

    /** Tells whether only a comment is left, or nothing. */
    boolean isAtEnd() {
        return sees("#|$");
    }

    boolean sees(String regex) {
        return matcher(regex).lookingAt();
    }

    Optional<String> take(String regex) {
        Matcher matcher = matcher(regex);
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.group());
    }

    /** Returns what it would take, or an empty text. */
    String peek(String regex) {
        Matcher matcher = matcher(regex);
        return matcher.lookingAt() ? matcher.group() : "";
    }

    boolean takes(String regex) {
        return take(regex).isPresent();
    }

    /** Takes the words for what the pattern stands for. */
    String expect(String regex, String what) {
        return take(regex).orElseThrow(() -> unexpected(what));
    }

    private Matcher matcher(String regex) {
        return Pattern.compile(regex).matcher(line).region(place().column() - 1, line.length());
    }

    String textSince(Place start) {
        return line.substring(start.column() - 1, at).strip();
    }

    SpecFault unexpected(String what) {
        if (isAtEnd()) {
            return new SpecFault(place(), "the line ends too early", "add " + what);
        }
        int first = line.codePointAt(at);
        String found = first < 128 || Character.isLetter(first)
                ? Value.quoted(StringUtils.substringBefore(line.substring(at), " "))
                : String.format(
                        Locale.ROOT,
                        "the character U+%04X, %s,",
                        first,
                        Objects.toString(Character.getName(first), "").toLowerCase(Locale.ROOT));
        return new SpecFault(
                place(),
                found + " is not expected here",
                "write " + what + (first < 128 ? "" : ", with plain characters"));
    }
}
