package io.gridjudge.judge.goal.bundle;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.language.SourceText;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes one text of a program in C or C++, by putting each local header in the place of its {@code #include}. */
final class HeaderInliner {
    private static final int MAX_DEPTH = 200;
    private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*([\"<])([^\">]+)[\">]\\s*");
    private static final Pattern HAS_INCLUDE = Pattern.compile("__has_include\\s*\\(\\s*([\"<])([^\">]+)[\">]\\s*\\)");
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w+)(.*)");
    private static final Pattern ONCE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*pragma[ \\t]+once\\b.*");
    private static final Pattern GUARD =
            Pattern.compile("\\s*#\\s*(?:ifndef\\s+|if\\s*!\\s*defined[\\s(]*)(\\w+)[\\s)]*#\\s*define\\s+\\1\\b");

    private final Code.Sources sources;
    private final Predicate<Path> mayRead;
    private final List<Path> searchPath = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final Set<Path> seen = new HashSet<>();
    // Guarded headers that are surely in the bundle here, whichever way its conditions go.
    private final Set<Path> settled = new HashSet<>();
    private final Map<Path, String> ownGuards = new HashMap<>();

    HeaderInliner(Code.Sources sources, Predicate<Path> mayRead) {
        this.sources = sources;
        this.mayRead = mayRead;
        Matcher folders = Pattern.compile("(?:^|\0)-(?:I|iquote|isystem|idirafter)\0?([^\0$]+)")
                .matcher(String.join("\0", sources.language().options().forCompiler()));
        folders.results()
                .map(folder -> Path.of(folder.group(1)))
                .filter(folder -> folder.isAbsolute() && !folder.startsWith("/usr"))
                .forEach(searchPath::add);
    }

    /** A site has none of the user's folders, so a bundle has to compile without them. */
    Language languageOfBundle() {
        String options = String.join("\0", sources.language().options().forCompiler())
                .replaceAll("(^|\0)-(I|iquote|isystem|idirafter)\0?(?!/usr/)[^\0]+", "");
        return sources.language().withOnlyCompilerOptions(List.of(StringUtils.split(options, '\0')));
    }

    /** The program's own sources come first, and then those that define what their headers declare. */
    String text() throws IOException {
        for (Map<String, Path> files : List.of(sources.own(), sources.helpers())) {
            for (Map.Entry<String, Path> file : new TreeMap<>(files).entrySet()) {
                boolean isSource = sources.isSource(file.getKey()) && mayRead.test(file.getValue());
                if (isSource && !seen.contains(FileTrees.realPath(file.getValue()))) {
                    append(file.getValue(), false, 0);
                }
            }
        }
        return text.toString();
    }

    private void append(Path file, boolean isConditional, int depth) throws IOException {
        if (depth > MAX_DEPTH || text.length() > SavedText.MAX_BYTES) {
            throw new JudgeException("its headers include each other without end", "start each with #pragma once")
                    .at(file);
        }
        Path identity = FileTrees.realPath(file);
        seen.add(identity);
        String source = sources.constants().substituteIn(SourceText.readOffered(file, sources));
        String code = SourceText.withoutComments(source, sources.language());
        boolean isOnce = ONCE.matcher(code).find();
        boolean hasGuard = hasGuard(code);
        if (isOnce || hasGuard) {
            settled.add(identity);
        }
        // In one file the pragma means nothing, so a header that may come again gets a guard.
        if (isOnce && isConditional) {
            ownGuards.putIfAbsent(identity, "BUNDLED_HEADER_" + (ownGuards.size() + 1));
        }
        String guard = ownGuards.get(identity);
        text.append(guard == null ? "" : "#ifndef " + guard + "\n#define " + guard + "\n");
        appendLines(file, source.lines().toList(), code.lines().toList(), isConditional, hasGuard ? -1 : 0, depth);
        text.append(guard == null ? "" : "#endif\n");
        if (isConditional) {
            settled.remove(identity);
        }
    }

    private void appendLines(
            Path file, List<String> lines, List<String> code, boolean isConditional, int firstNesting, int depth)
            throws IOException {
        int nesting = firstNesting;
        for (int i = 0; i < lines.size(); i++) {
            nesting += nestingOf(code.get(i));
            Matcher include = INCLUDE.matcher(code.get(i));
            Optional<Path> header = include.matches()
                    ? find(include.group(2), include.group(1).equals("\"") ? file : null)
                    : Optional.empty();
            if (header.isEmpty() && !ONCE.matcher(code.get(i)).matches()) {
                // A local header is there, though no longer as a file.
                text.append(HAS_INCLUDE
                                .matcher(lines.get(i))
                                .replaceAll(test ->
                                        find(test.group(2), test.group(1).equals("\"") ? file : null)
                                                        .isPresent()
                                                ? "1"
                                                : "$0"))
                        .append('\n');
                continue;
            }
            if (header.isPresent() && !settled.contains(FileTrees.realPath(header.get()))) {
                append(header.get(), isConditional || nesting > 0, depth + 1);
            }
            // A comment that starts on this line may end on a later one.
            String comment =
                    lines.get(i).substring(code.get(i).stripTrailing().length()).strip();
            text.append(comment.isEmpty() ? "" : comment + "\n");
        }
    }

    private static int nestingOf(String line) {
        Matcher directive = DIRECTIVE.matcher(line);
        return !directive.matches()
                ? 0
                : directive.group(1).startsWith("if") ? 1 : directive.group(1).equals("endif") ? -1 : 0;
    }

    /** Tells whether one condition encloses all of it, and is false the second time. */
    private static boolean hasGuard(String code) {
        List<String> lines = code.strip().lines().toList();
        int nesting = 0;
        for (int i = 0; i < lines.size() - 1; i++) {
            nesting += nestingOf(lines.get(i));
            if (nesting == 0 || (nesting == 1 && lines.get(i).matches("\\s*#\\s*el.*"))) {
                return false;
            }
        }
        return GUARD.matcher(code).lookingAt();
    }

    /** Returns nothing for a header of the system, or one that the problem gives to every solution. */
    private Optional<Path> find(String name, @Nullable Path includer) {
        Stream<Path> folders =
                Stream.concat(Stream.ofNullable(includer).map(file -> file.resolveSibling("")), searchPath.stream());
        return folders.map(folder -> folder.resolve(name).normalize())
                .filter(file ->
                        !sources.included().containsKey(name) && Files.isRegularFile(file) && mayRead.test(file))
                .findFirst();
    }
}
