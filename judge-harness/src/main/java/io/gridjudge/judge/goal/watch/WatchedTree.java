package io.gridjudge.judge.goal.watch;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.settings.SourceSettings;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder or file to watch, and which of the files below it matter. Hidden entries and what editors leave never do. */
record WatchedTree(Path top, Predicate<Path> matters, boolean followsLinks) {
    private static final Pattern HIDDEN = Pattern.compile("(?s)\\.(?!timelimit$|cph$|.*\\.prob$).*|__pycache__");

    /** The settings say where sources lie, and may change too. */
    static List<WatchedTree> of(ProblemSource given) {
        ProblemSource source = given;
        try {
            source = SourceSettings.applyTo(given);
        } catch (JudgeException reportedByTheRound) {
            // The file that is at fault lies in the problems directory.
        }
        List<WatchedTree> trees = new ArrayList<>();
        Stream.of(
                        List.of(source.directory()),
                        source.sourcepath(),
                        source.project().inputs())
                .flatMap(List::stream)
                .forEach(top -> trees.add(new WatchedTree(top, file -> true, true)));
        if (source.hasOutsideSources()) {
            trees.add(new WatchedTree(source.baseDirectory(), source.mayBeSource(), false));
        }
        return trees;
    }

    /** For a file. A folder with such a name may be a problem. */
    static boolean isIgnored(Path file) {
        String name = String.valueOf(file.getFileName());
        return isHidden(file) || Names.isLitter(name) || name.endsWith(".log");
    }

    private static boolean isHidden(Path entry) {
        return HIDDEN.matcher(String.valueOf(entry.getFileName())).matches();
    }

    /** Visits each folder before it is listed. What cannot be entered counts as a file. */
    void walk(Predicate<Path> isExcluded, Consumer<Path> folders, Consumer<Path> files) throws IOException {
        Set<FileVisitOption> options = followsLinks ? Set.of(FileVisitOption.FOLLOW_LINKS) : Set.of();
        Path start = followsLinks || !Files.isSymbolicLink(top) ? top : top.resolve(".");
        Files.walkFileTree(start, options, Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(start) && (isHidden(folder) || isExcluded.test(folder))) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                folders.accept(folder);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                return add(file.normalize());
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException fault) {
                return add(file.normalize());
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException removedMeanwhile) {
                return FileVisitResult.CONTINUE;
            }

            private FileVisitResult add(Path file) {
                if (!isIgnored(file) && matters.test(file)) {
                    files.accept(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
