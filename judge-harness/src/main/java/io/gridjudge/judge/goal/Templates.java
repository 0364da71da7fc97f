package io.gridjudge.judge.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.settings.SettingsWriter;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/** The files that a new problem starts with: the user's, or else a {@code Main.java}. */
public record Templates(Path folder) {
    public static final String MAIN = "Main.java";

    public static Templates in(Path problemsDirectory) {
        return new Templates(problemsDirectory.resolve(".templates"));
    }

    /** Returns their paths below the folder, without hidden files and editors' backups. */
    public List<Path> files() {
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
    public void copyTo(Path problem) throws IOException {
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

    /** Returns the text of the built-in file. */
    public static String main(IoFiles files) {
        String template = Uncheck.get(() -> IOUtils.toString(Templates.class.getResource(MAIN + ".template"), UTF_8));
        return template.formatted(
                files.inputFile() == null ? "System.in" : "new FileInputStream(" + quoted(files.inputFile()) + ")",
                files.outputFile() == null ? "System.out" : "new FileOutputStream(" + quoted(files.outputFile()) + ")");
    }

    /** Returns a literal that both YAML and Java read back. */
    public static String quoted(String text) {
        return '"' + ControlChars.escape(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Tells whether a solution is still as its problem has started with it. */
    boolean isUntouched(Problem problem, Solution solution) {
        if (!(solution.code() instanceof Code.Sources sources
                && sources.isOneFile()
                && sources.location().startsWith(problem.folder()))) {
            return false;
        }
        Path file = sources.location();
        Path template = folder.resolve(problem.folder().relativize(file));
        try {
            return (Files.isRegularFile(template) && Files.mismatch(template, file) < 0)
                    || (file.endsWith(MAIN) && SavedText.readLeniently(file).equals(main(problem.ioFiles())));
        } catch (IOException leftToTheBuild) {
            return false;
        }
    }
}
