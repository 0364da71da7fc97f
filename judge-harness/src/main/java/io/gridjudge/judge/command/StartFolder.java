package io.gridjudge.judge.command;

import io.gridjudge.judge.Judge;
import io.gridjudge.judge.text.Globs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;

/**
 * What the folder in which a front end was started stands for.
 *
 * @param top takes the place of the top-level project
 * @param problems a filter for the problems that the folder is, lies in or holds; empty for all
 */
public record StartFolder(Path top, Path problemsDirectory, String problems) {
    static final String PROBLEMS = "problems";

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
        return Judge.problemHolding(folder, folder.getParent()).isPresent()
                ? new StartFolder(folder, folder, "")
                : asTop(folder);
    }
}
