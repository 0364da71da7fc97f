package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The files that an import takes from: those of a folder, or of an unpacked zip.
 *
 * @param origin what the user has named, for messages
 * @param files by their paths below the root, with slashes
 * @param brokenLinks the links that lead nowhere
 */
record SourceTree(Path origin, Path root, NavigableMap<String, Path> files, List<String> brokenLinks) {
    private static final Pattern LITTER = Pattern.compile("(?s)(.*/)?(__MACOSX|\\.git|\\.DS_Store|\\._[^/]*)(/.*)?");

    /** Tells whether a path is one that an archiver or git has added. */
    static boolean isLitter(String path) {
        return LITTER.matcher(path).matches();
    }

    /** Follows links, and refuses one that leads out of the root. */
    static SourceTree of(Path origin, Path root) throws IOException {
        NavigableMap<String, Path> files = new TreeMap<>();
        List<String> brokenLinks = new ArrayList<>();
        ImportLimits limits = new ImportLimits(origin);
        Deque<Path> left = new ArrayDeque<>(List.of(root));
        while (!left.isEmpty()) {
            Path entry = left.pop();
            String path = FilenameUtils.separatorsToUnix("" + root.relativize(entry));
            if (isLitter(path)) {
                continue;
            }
            requireInside(entry, root, origin);
            if (Files.isDirectory(entry)) {
                if (Files.isSymbolicLink(entry) && leadsUp(entry, root)) {
                    throw new JudgeException("the link " + path + " leads in a circle", "remove it").at(origin);
                }
                List<Path> inside = list(entry);
                limits.count(inside.size(), 0);
                inside.forEach(left::push);
            } else if (Files.isRegularFile(entry)) {
                limits.count(0, Files.size(entry));
                files.put(path, entry);
            } else if (!Files.exists(entry)) {
                brokenLinks.add(path);
            }
        }
        return new SourceTree(origin, root, files, brokenLinks);
    }

    /** What an import copies is quoted in reports, so a link must not bring in a private file. */
    static void requireInside(Path entry, Path root, Path origin) throws IOException {
        if (Files.isSymbolicLink(entry)
                && Files.exists(entry)
                && !entry.toRealPath().startsWith(root.toRealPath())) {
            throw new JudgeException(
                            "the link " + root.relativize(entry) + " points outside the folder",
                            "put the file itself in its place")
                    .at(origin);
        }
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    private static boolean leadsUp(Path link, Path root) throws IOException {
        for (Path above = link.getParent(); above != null && above.startsWith(root); above = above.getParent()) {
            if (above.toRealPath().startsWith(link.toRealPath())) {
                return true;
            }
        }
        return false;
    }

    /** Takes a path that ends in a slash, or an empty one. */
    SourceTree below(String folder) {
        NavigableMap<String, Path> inside = new TreeMap<>();
        files.subMap(folder, folder + Character.MAX_VALUE)
                .forEach((path, file) -> inside.put(path.substring(folder.length()), file));
        return new SourceTree(origin, root.resolve(folder), inside, brokenLinks);
    }

    /** Takes a path that ends in a slash. */
    boolean hasFolder(String folder) {
        return !files.subMap(folder, folder + Character.MAX_VALUE).isEmpty();
    }

    JudgeException fault(String message, String remedy) {
        return new JudgeException(message, remedy).at(origin);
    }
}
