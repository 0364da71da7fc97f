package io.gridjudge.judge.execution;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Comma-separated globs. {@code *} is any text, {@code ?} one character, and a backslash makes the next character plain.
 * A glob that matches a folder matches all below it.
 */
public final class NameFilter {
    private static final Pattern GLOB = Pattern.compile("(?:\\\\.|[^,])++", Pattern.DOTALL);
    private static final Pattern PART = Pattern.compile("\\\\.|\\*++|.", Pattern.DOTALL);
    private static final int NAMES_SHOWN = 12;

    private record NameGlob(String text, Pattern pattern) {
        boolean matches(String name) {
            return pattern.matcher(Names.comparable(name)).matches();
        }
    }

    private final String property;
    private final List<NameGlob> globs = new ArrayList<>();

    /** Without globs, a filter takes everything. */
    public NameFilter(String property, @Nullable String text) {
        this.property = property;
        GLOB.matcher(text == null ? "" : Names.comparable(text))
                .results()
                .map(glob -> glob.group().strip())
                .filter(glob -> !glob.isEmpty())
                .forEach(glob -> globs.add(new NameGlob(glob, compile(glob))));
    }

    private static Pattern compile(String glob) {
        String regex = PART.matcher(glob.replaceFirst("/$", ""))
                .results()
                .map(MatchResult::group)
                .map(part -> switch (part.charAt(0)) {
                    case '*' -> ".*";
                    case '?' -> ".";
                    case '\\' -> Pattern.quote(part.length() > 1 ? part.substring(1) : part);
                    default -> Pattern.quote(part);
                })
                .collect(Collectors.joining());
        return Pattern.compile(regex + "(/.*)?", Pattern.DOTALL);
    }

    /** Returns the glob for just this name, in a form that Maven hands on unchanged. */
    public static String literal(String name) {
        return name.replaceAll("[\\\\*?,{]", "\\\\$0")
                .replaceAll("[\\p{C}\\p{Zl}\\p{Zp}\"]|^\\p{Zs}|\\p{Zs}$", "?")
                .replaceAll("\\p{Zs}", " ");
    }

    public boolean isGiven() {
        return !globs.isEmpty();
    }

    public boolean takes(String name) {
        return globs.isEmpty() || globs.stream().anyMatch(glob -> glob.matches(name));
    }

    /** A glob that matches nothing is most likely a slip, which would otherwise pass unseen. */
    public void requireMatchesIn(Collection<String> names) {
        for (NameGlob glob : globs) {
            if (names.stream().noneMatch(glob::matches)) {
                List<String> known =
                        names.stream().distinct().limit(NAMES_SHOWN + 1).toList();
                throw new JudgeException(property + ": \"" + glob.text() + "\" matches nothing; choose from "
                        + String.join(", ", known.subList(0, Math.min(known.size(), NAMES_SHOWN)))
                        + (known.size() > NAMES_SHOWN ? ", ..." : ""));
            }
        }
    }
}
