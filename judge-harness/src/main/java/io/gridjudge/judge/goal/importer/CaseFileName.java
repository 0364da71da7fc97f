package io.gridjudge.judge.goal.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a path says about a file of test data. Both files of a case have one key. An {@code .ans} beats an {@code .out}. */
public record CaseFileName(String key, boolean isInput, boolean isAns) {
    private static final String INPUT = "inputs?|in";
    private static final String ROLE = INPUT + "|outputs?|out|answers?|ans|sol|expected";
    private static final Pattern LAST_ROLE = Pattern.compile("(?is)(.*)(?<!\\p{L})(" + ROLE + ")(?!\\p{L})(.*)");
    private static final Pattern USACO = Pattern.compile("(?i)()([IO])\\.(\\d+)");
    private static final Pattern POLYGON = Pattern.compile("(.*)\\.(a)()");

    /** Takes a path with slashes, and all the paths beside it. */
    public static Optional<CaseFileName> of(String path, Set<String> all) {
        List<String> folders = new ArrayList<>(List.of(path.split("/", -1)));
        String file = folders.remove(folders.size() - 1);
        if (file.matches("(?i).*\\.(java|c|cc|cpp|h|py|md|pdf|html|json|ya?ml|sh)")) {
            return Optional.empty();
        }
        String name = file.replaceFirst("(?i)\\.txt$", "");
        Predicate<String> isRole = folder -> folder.matches("(?i)" + ROLE);
        Optional<String> roleFolder = folders.stream().filter(isRole).findFirst();
        folders.removeIf(isRole);
        // With in/no_answer.txt beside out/no_answer.txt, the name can say nothing about the role.
        boolean hasTwin = roleFolder.isPresent() && hasTwin(path, file, all);
        Optional<Matcher> named = Stream.of(USACO, POLYGON, LAST_ROLE)
                .map(form -> form.matcher(name))
                .filter(parts -> !hasTwin && parts.matches())
                .findFirst();
        // A word inside a name says less than the folder does.
        Optional<String> role = named.filter(
                        parts -> roleFolder.isEmpty() || parts.group(1).matches("|.*\\."))
                .map(parts -> parts.group(2))
                .or(() -> roleFolder)
                .or(() -> all.contains(path + ".a") ? Optional.of("in") : Optional.empty());
        String rest = named.map(parts -> trim(parts.group(1)) + "-" + trim(parts.group(3)))
                .orElse(name);
        String stem = trim(hasTwin ? name : rest.replaceFirst("(?i)^(input|output)(?!\\p{L})", ""));
        folders.add(stem.isEmpty() ? "case" : stem);
        return role.map(word -> new CaseFileName(
                String.join("/", folders), word.matches("(?i)i|" + INPUT), word.equalsIgnoreCase("ans")));
    }

    private static boolean hasTwin(String path, String file, Set<String> all) {
        Stream<String> namesakes = all.stream().filter(other -> other.endsWith("/" + file) && !other.equals(path));
        return namesakes.map(CaseFileName::withoutRoleFolders).anyMatch(withoutRoleFolders(path)::equals);
    }

    private static String withoutRoleFolders(String path) {
        return path.replaceAll("(?i)(?<![^/])(" + ROLE + ")/", "");
    }

    private static String trim(String part) {
        return StringUtils.strip(part, "._- ");
    }
}
