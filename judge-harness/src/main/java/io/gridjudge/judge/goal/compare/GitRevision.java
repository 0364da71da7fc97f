package io.gridjudge.judge.goal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The files of a revision, in a temporary folder. The repository, its index and its working tree are only read. */
final class GitRevision implements AutoCloseable {
    private final Path repository;
    private final Path temporary;
    private final Path tree;

    /** Throws {@link JudgeException} if the folder is in no repository, or that has no such revision. */
    GitRevision(Path folder, String revision) throws IOException {
        String noRepository = folder + " is in no git repository that you may read";
        repository = Path.of(git(folder, Map.of(), "rev-parse", "--show-toplevel")
                .orElseThrow(() -> new JudgeException(Option.BASELINE, noRepository, "leave the baseline out")));
        String remedy = "correct it, or fetch it if this clone is shallow";
        String unknown = "git knows no revision \"" + revision + "\"";
        String commit = git(repository, Map.of(), "rev-parse", "--verify", "--end-of-options", revision + "^{commit}")
                .orElseThrow(() -> new JudgeException(Option.BASELINE, unknown, remedy));
        temporary = Files.createTempDirectory(TemporaryNames.BASELINE.start()).toRealPath();
        tree = temporary.resolve("tree");
        Map<String, String> ownIndex = Map.of("GIT_INDEX_FILE", "" + temporary.resolve("index"));
        if (git(repository, ownIndex, "read-tree", "--no-sparse-checkout", commit)
                .flatMap(read -> git(repository, ownIndex, "checkout-index", "--all", "--prefix=" + tree + "/"))
                .isEmpty()) {
            close();
            String message = "git cannot write the files of " + revision + " to " + temporary;
            throw new JudgeException(Option.BASELINE, message, "check the free space, and that the clone is whole");
        }
    }

    /** Returns where a path of the working tree lies in the revision. A path outside the repository stays as it is. */
    Path locate(Path path) {
        Path real = Uncheck.get(path.toFile()::getCanonicalFile).toPath();
        return real.startsWith(repository)
                ? tree.resolve(repository.relativize(real)).normalize()
                : path;
    }

    private static Optional<String> git(Path folder, Map<String, String> variables, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("git").directory(folder.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().putAll(variables);
        try {
            Process git = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            git.getOutputStream().close();
            String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
            return git.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
        } catch (IOException e) {
            throw new JudgeException(Option.BASELINE, "it needs git (" + e.getMessage() + ")", "install it");
        }
    }

    @Override
    public void close() {
        FileTrees.removeQuietly(temporary);
    }
}
