package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.problem.SourceNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a path says about a file of test data. Both files of a case have one key. An {@code .ans} beats an {@code .out}. */
public record CaseFileName(String key, boolean isInput, boolean isAns) {
    private static final String INPUT = "inputs?|in";
    static final String ROLE = INPUT + "|outputs?|out|answers?|ans|sol|expected(?:[-_ ]?outputs?)?";
    private static final Predicate<String> IS_ROLE =
            Pattern.compile("(?i)" + ROLE).asMatchPredicate();
    private static final Pattern LAST_ROLE = Pattern.compile("(?is)(.*)(?<!\\p{L})(" + ROLE + ")(?!\\p{L})(.*)");
    private static final Pattern TWO_WORDS = Pattern.compile("(?i)(expected)[-_ ]?(outputs?|out|answers?)(?!\\p{L})");
    private static final Pattern USACO = Pattern.compile("(?i)()([IO])\\.(\\d+)");
    private static final Pattern POLYGON = Pattern.compile("(.*)\\.(a)()");
    private static final Pattern NO_DATA =
            Pattern.compile("(?is).*\\.(h|md|pdf|html|json|ya?ml|sh|bat|cmd|exe|zip|png|jpe?g|svg)");

    /** Takes a path with slashes, and nothing else into account. */
    public static Optional<CaseFileName> of(String path) {
        return of(path, false, false);
    }

    /**
     * @param hasTwin whether the name lies in two folders, as with in/no_answer.txt and out/no_answer.txt, and so says
     *     nothing about the role
     * @param isBareInput whether it is an input if nothing says otherwise, as 01 is beside 01.a
     */
    static Optional<CaseFileName> of(String path, boolean hasTwin, boolean isBareInput) {
        List<String> folders =
                new ArrayList<>(List.of(TWO_WORDS.matcher(path).replaceAll("$1").split("/", -1)));
        String file = folders.remove(folders.size() - 1);
        String name = file.replaceFirst("(?i)\\.txt$", "");
        if (NO_DATA.matcher(file).matches() || SourceNames.looksLikeSource(name)) {
            return Optional.empty();
        }
        Optional<String> roleFolder = folders.stream().filter(IS_ROLE).findFirst();
        folders.removeIf(IS_ROLE);
        boolean goesByFolder = hasTwin && roleFolder.isPresent();
        Optional<Matcher> named = Stream.of(USACO, POLYGON, LAST_ROLE)
                .map(form -> form.matcher(name))
                .filter(parts -> !goesByFolder && parts.matches())
                .findFirst();
        // A word inside a name says less than the folder does.
        Optional<String> role = named.filter(
                        parts -> roleFolder.isEmpty() || parts.group(1).matches("|.*\\."))
                .map(parts -> parts.group(2))
                .or(() -> roleFolder)
                .or(() -> Optional.of("in").filter(word -> isBareInput));
        String rest = named.map(parts -> trim(parts.group(1)) + "-" + trim(parts.group(3)))
                .orElse(name);
        String stem = trim(goesByFolder ? name : rest.replaceFirst("(?i)^(input|output)(?!\\p{L})", ""));
        folders.add(stem.isEmpty() ? "case" : stem);
        return role.map(word -> new CaseFileName(
                String.join("/", folders), word.matches("(?i)i|" + INPUT), word.equalsIgnoreCase("ans")));
    }

    private static String trim(String part) {
        return StringUtils.strip(part, "._- ");
    }
}
