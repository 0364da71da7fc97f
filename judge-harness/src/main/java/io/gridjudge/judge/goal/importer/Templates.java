package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.settings.SettingsWriter;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/** The files that the user wants in every new problem. */
record Templates(Path folder) {
    static Templates in(Path problemsDirectory) {
        return new Templates(problemsDirectory.resolve(".templates"));
    }

    /** Returns their paths below the folder, without hidden files and editors' backups. */
    List<Path> files() {
        if (!Files.exists(folder)) {
            return List.of();
        }
        if (!Files.isDirectory(folder)) {
            throw new JudgeException("is no folder", "make it one that holds the files to start from").at(folder);
        }
        return FileTrees.files(folder, FileVisitOption.FOLLOW_LINKS).stream()
                .map(folder::relativize)
                .filter(file -> !FilenameUtils.separatorsToUnix(file.toString())
                        .matches("(?s)(.*/)?\\..*|.*(~|\\.class|\\.pyc)"))
                .toList();
    }

    /** Settings that are there already win over a template's. A case that is there stays. */
    void copyTo(Path problem) throws IOException {
        for (Path file : files()) {
            Path copy = problem.resolve(file);
            if (!Files.exists(copy)) {
                PathUtils.createParentDirectories(copy);
                Files.copy(folder.resolve(file), copy).toFile().setWritable(true);
            } else if (file.toString().endsWith(".yaml")) {
                Files.writeString(copy, SettingsWriter.merge(folder.resolve(file), copy));
            }
        }
    }
}
