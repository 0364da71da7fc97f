package io.gridjudge.judge.format;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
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

/** Finds the solutions and shared classes that lie in their owner's own layout. */
record OutsideSources(ProblemSource source) {
    /** Returns the matching files by the problem that they name, without leading zeros, and then by relative path. */
    Map<String, Map<String, Path>> find(Collection<Path> folders, List<Diagnostic> warnings) {
        Map<String, Map<String, Path>> found = new TreeMap<>();
        Set<Path> taken = new HashSet<>();
        Path top = source.baseDirectory();
        List<Path> files = source.sources().isEmpty() ? List.of() : files(top);
        String known = folders.stream()
                .map(folder -> key(Folders.name(folder)))
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<!\\d)0*(?:", ")(?!\\d)"));
        for (String glob : source.sources()) {
            // Beside a star it is open where the name lies. The first place counts, and there a folder's name.
            Pattern knownName = compile(glob, folders.isEmpty() ? "(?!)" : known);
            Pattern number = compile(glob, "(?<!\\d)\\d++");
            Pattern anyName = compile(glob, "[^/]+?");
            boolean matched = false;
            for (Path file : files) {
                String name = Folders.below(top, file);
                String comparable = Names.comparable(name);
                Optional<Matcher> match = Stream.of(knownName, number)
                        .map(reading -> reading.matcher(comparable))
                        .filter(Matcher::matches)
                        .min(Comparator.comparing(reading -> reading.start("problem")))
                        .or(() -> Optional.of(anyName.matcher(comparable)).filter(Matcher::matches));
                matched |= match.isPresent();
                if (match.isPresent() && taken.add(Folders.requireReadableName(file))) {
                    String problem = key(match.get().group("problem"));
                    found.computeIfAbsent(problem, absent -> new TreeMap<>()).put(name, file);
                    warnIfAmbiguous(name, match.get(), knownName.matcher(comparable), warnings);
                }
            }
            if (!matched) {
                String remedy = "correct the pattern. If it has letters beyond ASCII, run with LC_ALL=C.UTF-8";
                throw new JudgeException(Option.SOURCES, "\"" + glob + "\" matches no file in " + top, remedy);
            }
        }
        return found;
    }

    private void warnIfAmbiguous(String name, Matcher chosen, Matcher known, List<Diagnostic> warnings) {
        if (known.matches() && known.start("problem") != chosen.start("problem")) {
            String option = source.frontEnd().name(Option.SOURCES);
            String message = name + " is not judged: it is taken for problem " + chosen.group("problem");
            String remedy = "if it solves " + known.group("problem") + ", give " + option + " a closer pattern first";
            warnings.add(Diagnostic.warning(message, remedy));
        }
    }

    static String key(String folderName) {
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
    Map<Path, Path> sharedClasses() {
        Map<Path, Path> classes = new TreeMap<>();
        for (Path folder : source.sourcepath()) {
            if (!Files.isDirectory(folder)) {
                String remedy = "name the one in which the shared packages start";
                throw new JudgeException(Option.SOURCEPATH, "there is no folder " + folder, remedy);
            }
            files(folder).stream()
                    .filter(file -> Folders.extension(file).equals("java") && !file.endsWith("module-info.java"))
                    .forEach(file -> classes.putIfAbsent(folder.relativize(file), file));
        }
        return classes;
    }

    /** Lists a repository, without hidden folders and build output. */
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
                throw new JudgeException("cannot be searched for sources", "make it a readable folder").at(folder);
            }
        }
        return files;
    }
}
