package io.gridjudge.judge.format;

import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Solutions that lie in their owner's own layout.
 *
 * @param patterns globs below {@code top}, in which {@code {problem}} stands for the name of a problem's folder
 * @param sourcePath folders in which Java solutions find shared classes
 */
public record OutsideSources(Path top, List<String> patterns, List<Path> sourcePath) {
    public static final OutsideSources NONE = new OutsideSources(Path.of(""), List.of(), List.of());

    private static final String PROBLEM = "{problem}";

    /** Returns the matching files by the problem that they name, without leading zeros, and then by relative path. */
    Map<String, Map<String, Path>> find(Collection<String> folderNames, List<String> warnings) {
        Map<String, Map<String, Path>> found = new TreeMap<>();
        Set<Path> taken = new HashSet<>();
        List<Path> files = patterns.isEmpty() ? List.of() : files(top);
        String known = folderNames.stream()
                .map(OutsideSources::key)
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<!\\d)0*(?:", ")(?!\\d)"));
        for (String glob : patterns) {
            // Beside a star it is open where the name lies. The first place counts, and there a name that a folder has.
            List<Pattern> readings =
                    List.of(compile(glob, folderNames.isEmpty() ? "(?!)" : known), compile(glob, "(?<!\\d)\\d++"));
            Pattern anyName = compile(glob, "[^/]+?");
            boolean matched = false;
            for (Path file : files) {
                String name = Folders.below(top, file);
                Optional<Matcher> match = readings.stream()
                        .map(reading -> reading.matcher(Names.comparable(name)))
                        .filter(Matcher::matches)
                        .min(Comparator.comparing(reading -> reading.start("problem")))
                        .or(() -> Optional.of(anyName.matcher(Names.comparable(name)))
                                .filter(Matcher::matches));
                matched |= match.isPresent();
                if (match.isPresent() && taken.add(Folders.requireReadableName(file))) {
                    found.computeIfAbsent(key(match.get().group("problem")), problem -> new TreeMap<>())
                            .put(name, file);
                    doubt(name, match.get(), readings.get(0)).ifPresent(warnings::add);
                }
            }
            if (!matched) {
                throw new BrokenProblemException(
                        top,
                        "judge.sources: \"" + glob + "\" matches no file here; correct the pattern."
                                + " If it has letters beyond ASCII, run Maven with LC_ALL=C.UTF-8");
            }
        }
        return found;
    }

    private static Optional<String> doubt(String name, Matcher chosen, Pattern knownProblem) {
        Matcher known = knownProblem.matcher(Names.comparable(name));
        return known.matches() && known.start("problem") != chosen.start("problem")
                ? Optional.of(name + " is not judged: it is taken for problem " + chosen.group("problem")
                        + "; if it solves " + known.group("problem") + ", give judge.sources a closer pattern first")
                : Optional.empty();
    }

    static String key(String folderName) {
        return Names.comparable(folderName).replaceFirst("^0+(?=\\d)", "");
    }

    private Pattern compile(String glob, String problem) {
        if (!glob.contains(PROBLEM)) {
            throw new BrokenProblemException(
                    top,
                    "judge.sources: \"" + glob
                            + "\" does not say which problem a file solves; put {problem} in it, as in **/BOJ_{problem}.java");
        }
        return Globs.ofSources(Names.comparable(glob), problem);
    }

    /** Returns the classes that a folder of the source path offers. */
    public static List<Path> javaFiles(Path folder) {
        return files(folder).stream()
                .filter(file -> Folders.extension(file).equals("java") && !file.endsWith("module-info.java"))
                .sorted()
                .toList();
    }

    /** Lists a repository, without hidden folders and what Maven has built. */
    private static List<Path> files(Path top) {
        List<Path> files = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty()) {
            Path folder = folders.pop();
            try (Stream<Path> entries = Files.list(folder)) {
                entries.filter(entry -> !Folders.name(entry).startsWith("."))
                        .filter(entry -> !(entry.endsWith("target") && Files.exists(folder.resolve("pom.xml"))))
                        .forEach(entry ->
                                (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? folders : files).add(entry));
            } catch (IOException | UncheckedIOException e) {
                throw new BrokenProblemException(folder, "cannot be searched for sources; make it a readable folder");
            }
        }
        return files;
    }
}
