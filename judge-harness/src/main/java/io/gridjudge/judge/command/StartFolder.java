package io.gridjudge.judge.command;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.text.Globs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
    public static StartFolder named(Path path) {
        Path parent = path.resolveSibling("");
        if (!Files.isDirectory(path) || parent.resolveSibling("").endsWith("submissions")) {
            StartFolder start = Stream.iterate(parent, Objects::nonNull, Path::getParent)
                    .filter(above -> Files.isDirectory(above.resolve(PROBLEMS))
                            || Judge.hasCases(above)
                            || Files.exists(above.resolve(SETTINGS)))
                    .findFirst()
                    .map(StartFolder::named)
                    .orElse(asTop(parent));
            // The solution says which problem is meant.
            return new StartFolder(start.top, start.problemsDirectory, "", path);
        }
        StartFolder usual = of(path);
        if (usual.problemsDirectory.equals(path) && !path.endsWith(PROBLEMS) && givesDefaults(parent)) {
            return new StartFolder(parent, parent, Globs.literal("" + path.getFileName()));
        }
        return Files.isDirectory(usual.problemsDirectory) ? usual : new StartFolder(path, path, "");
    }

    /** A problem is judged alike whether it is named, or the folder that holds it. */
    private static boolean givesDefaults(Path folder) {
        return Files.exists(folder.resolve(SETTINGS)) && !Judge.hasCases(folder);
    }
}
