package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.text.GlobList;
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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the solutions and shared classes that lie in their owner's own layout. */
public record OutsideSources(ProblemSource source, List<Diagnostic> warnings) {
    /** How surely a pattern has found the problem in a file's name; the surest first. */
    private enum Certainty {
        FOLDER,
        NUMBER,
        ANY_NAME
    }

    private record Reading(String problem, Certainty certainty) {}

    /** One glob, with each kind of text in the place of the problem. */
    private record Patterns(Pattern folder, Pattern number, Pattern anyName) {
        /** Beside a star it is open where the name lies. The first place counts, and there a folder's name. */
        Optional<Reading> read(String path) {
            Matcher asFolder = folder.matcher(path);
            Matcher asNumber = number.matcher(path);
            boolean isNumber = asNumber.matches();
            if (asFolder.matches() && !(isNumber && asNumber.start("problem") < asFolder.start("problem"))) {
                return Optional.of(new Reading(asFolder.group("problem"), Certainty.FOLDER));
            }
            Matcher asName = anyName.matcher(path);
            return isNumber
                    ? Optional.of(new Reading(asNumber.group("problem"), Certainty.NUMBER))
                    : Optional.of(asName)
                            .filter(Matcher::matches)
                            .map(name -> new Reading(name.group("problem"), Certainty.ANY_NAME));
        }
    }

    /** Returns the matching files by the problem that they name, without leading zeros, and then by relative path. */
    public Map<String, Map<String, Path>> find(Collection<Path> folders) {
        Path top = source.baseDirectory();
        List<Path> files = source.hasOutsideSources() ? files(top) : List.of();
        List<String> names = folders.stream()
                .map(folder -> key(Folders.name(folder)))
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        String known = names.isEmpty()
                ? "(?!)"
                : names.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?<!\\d)0*(?:", ")(?!\\d)"));
        Map<Path, Reading> readings = new LinkedHashMap<>();
        Map<Path, String> alternatives = new HashMap<>();
        for (String glob : GlobList.of(source.sources()).including()) {
            Patterns patterns =
                    new Patterns(compile(glob, known), compile(glob, "(?<!\\d)\\d++"), compile(glob, "[^/]+?"));
            boolean matched = false;
            for (Path file : files) {
                String path = Names.comparable(Names.below(top, file));
                Reading reading = patterns.read(path).orElse(null);
                if (reading != null) {
                    matched = true;
                    readings.merge(file, reading, BinaryOperator.minBy(Comparator.comparing(Reading::certainty)));
                    Optional.of(patterns.folder().matcher(path))
                            .filter(Matcher::matches)
                            .ifPresent(folder -> alternatives.putIfAbsent(file, folder.group("problem")));
                }
            }
            if (!matched) {
                String remedy = "correct the pattern. If it has letters beyond ASCII, run with LC_ALL=C.UTF-8";
                throw new JudgeException(Option.SOURCES, "\"" + glob + "\" matches no file in " + top, remedy);
            }
        }
        readings.keySet().removeIf(source.exclusions());
        Map<String, Map<String, Path>> found = new TreeMap<>();
        readings.forEach((file, reading) -> {
            String name = Names.below(top, file);
            found.computeIfAbsent(key(reading.problem()), absent -> new TreeMap<>())
                    .put(name, file);
            if (reading.certainty() != Certainty.FOLDER) {
                Optional.ofNullable(alternatives.get(file))
                        .or(() -> lookalike(reading, names))
                        .ifPresent(meant -> warnOfMisreading(name, reading, meant));
            }
        });
        return found;
    }

    /** Returns the folder that a name spells otherwise, or has as one of its words, as 1000_fast has 1000. */
    private static Optional<String> lookalike(Reading reading, List<String> folders) {
        String name = words(reading.problem());
        Predicate<String> isAlike = folder -> name.contains(words(folder))
                || name.replace(" ", "").equals(words(folder).replace(" ", ""));
        return reading.certainty() == Certainty.NUMBER
                ? Optional.empty()
                : folders.stream().filter(isAlike).findFirst();
    }

    private static String words(String name) {
        String spaced = name.replaceAll("[^\\p{L}\\d]+|(?<=\\d)(?=\\p{L})|(?<=\\p{L})(?=\\d)", " ");
        return (" " + spaced + " ").replaceAll(" +0*(?=\\d)", " ").toLowerCase(Locale.ROOT);
    }

    private void warnOfMisreading(String file, Reading reading, String meant) {
        String option = source.frontEnd().name(Option.SOURCES);
        String message = file + " is not judged: it is taken for problem " + reading.problem();
        warnings.add(Diagnostic.warning(
                message,
                "if it solves " + meant + ", give " + option + " a pattern in which {problem} stands for just that"));
    }

    public static String key(String folderName) {
        return Names.comparable(folderName).replaceFirst("^0+(?=\\d)", "");
    }

    private static Pattern compile(String glob, String problem) {
        if (!glob.contains("{problem}")) {
            String message = "\"" + glob + "\" does not say which problem a file solves";
            throw new JudgeException(Option.SOURCES, message, "put {problem} in it, as in **/BOJ_{problem}.java");
        }
        return Globs.ofSources(Names.comparable(glob), problem);
    }

    /** Returns the Java files of the source path, by path below their folder. As for javac, the first folder wins. */
    public Map<Path, Path> sharedClasses() {
        Map<Path, Path> classes = new TreeMap<>();
        for (Path folder : source.sourcepath()) {
            if (!Files.isDirectory(folder)) {
                String remedy = "name the one in which the shared packages start";
                throw new JudgeException(Option.SOURCEPATH, "there is no folder " + folder, remedy);
            }
            files(folder).stream()
                    .filter(file -> Folders.extension(file).equals("java")
                            && !file.endsWith("module-info.java")
                            && Files.isRegularFile(file))
                    .forEach(file -> classes.putIfAbsent(folder.relativize(file), file));
        }
        return classes;
    }

    /** Lists a repository, without hidden folders and build output. */
    private List<Path> files(Path top) {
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
                warnings.add(Diagnostic.warning("cannot be searched for sources", "make it a readable folder")
                        .at(folder, 0));
            }
        }
        return files;
    }
}
