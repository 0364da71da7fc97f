package io.gridjudge.judge.command;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the folder in which a front end was started stands for.
 *
 * @param top takes the place of the top-level project
 * @param problems a filter for the problems that the folder is, lies in or holds; empty for all
 * @param solution the one solution that is meant, if there is one
 */
public record StartFolder(
        Path top,
        Path problemsDirectory,
        String problems,
        @Nullable Path solution) {
    public static final String PROBLEMS = "problems";
    private static final String SETTINGS = "judge.yaml";

    public StartFolder(Path top, Path problemsDirectory, String problems) {
        this(top, problemsDirectory, problems, null);
    }

    /** The folder stands for itself. */
    public static StartFolder asTop(Path folder) {
        return new StartFolder(folder, folder.resolve(PROBLEMS), "");
    }

    public static StartFolder of(Path folder) {
        if (Files.isDirectory(folder.resolve(PROBLEMS)) || folder.getParent() == null) {
            return asTop(folder);
        }
        for (Path above = folder; above != null; above = above.getParent()) {
            if (above.endsWith(PROBLEMS)) {
                String below =
                        FilenameUtils.separatorsToUnix(above.relativize(folder).toString());
                return new StartFolder(
                        Objects.requireNonNull(above.getParent()),
                        above,
                        Globs.literal(Judge.problemHolding(folder, above).orElse(below)));
            }
        }
        return Judge.problemHolding(folder, folder.getParent()).isPresent() || Judge.hasCases(folder)
                ? new StartFolder(folder, folder, "")
                : asTop(folder);
    }

    /** For a path that the user has named: a problems directory of any name, a problem's folder, or one solution. */
    public static StartFolder named(Path given) {
        Path path = Judge.ownerOfCases(directoryAround(given).isPresent() ? given : withoutLinks(given));
        Path parent = path.resolveSibling("");
        if (!Files.isDirectory(path) || parent.resolveSibling("").endsWith("submissions")) {
            StartFolder start = named(upwardsFrom(parent)
                    .filter(above -> Files.isDirectory(above.resolve(PROBLEMS))
                            || Judge.hasCases(above)
                            || hasSettings(above, path))
                    .findFirst()
                    .orElse(parent));
            // The solution says which problem is meant.
            return new StartFolder(start.top, start.problemsDirectory, "", path);
        }

        Path directory = directoryAround(path).orElse(path);
        if (Files.isDirectory(path.resolve(PROBLEMS)) || directory.endsWith(PROBLEMS)) {
            return of(path);
        }
        return new StartFolder(
                directory,
                directory,
                Globs.literal(Judge.problemHolding(path, directory).orElse(Names.below(directory, path))));
    }

    /** A link that lies beside cases is their solution, wherever it leads. */
    private static Path withoutLinks(Path path) {
        Path folder = FileTrees.realPath(path.resolveSibling(""));
        return Files.isRegularFile(path) && Judge.hasCases(folder)
                ? folder.resolve(path.getFileName())
                : FileTrees.realPath(path);
    }

    /** A problem is judged alike whether it is named, or the folder that gives it its defaults. */
    private static Optional<Path> directoryAround(Path path) {
        List<Path> upwards = upwardsFrom(path).toList();
        return upwards.stream()
                .filter(above -> above.endsWith(PROBLEMS))
                .findFirst()
                .or(() -> upwards.stream()
                        .filter(above -> hasSettings(above, path) && !Judge.isProblem(above))
                        .reduce((inner, outer) -> Judge.hasCases(inner) ? outer : inner));
    }

    private static Stream<Path> upwardsFrom(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }

    /** Settings can name commands, so those of another user, as in /tmp, do not count. */
    private static boolean hasSettings(Path folder, Path path) {
        try {
            return Files.getOwner(folder.resolve(SETTINGS)).equals(Files.getOwner(path));
        } catch (IOException absent) {
            return false;
        }
    }
}
