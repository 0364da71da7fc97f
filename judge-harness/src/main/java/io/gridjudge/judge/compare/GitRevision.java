package io.gridjudge.judge.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The files of a revision, in a temporary folder. The repository, its index and its working tree are only read. */
public final class GitRevision implements AutoCloseable {
    private final Path repository;
    private final Path temporary;
    private final Path tree;

    /** Throws {@link JudgeException} if the folder is in no repository, or that has no such revision. */
    public GitRevision(Path folder, String revision) throws IOException {
        repository = Path.of(git(folder, Map.of(), "rev-parse", "--show-toplevel")
                .orElseThrow(() -> new JudgeException("judge.baseline: " + folder
                        + " is in no git repository that you may read; leave the baseline out")));
        String commit = git(repository, Map.of(), "rev-parse", "--verify", "--end-of-options", revision + "^{commit}")
                .orElseThrow(() -> new JudgeException("judge.baseline: git knows no revision \"" + revision
                        + "\"; correct it, or fetch it if this clone is shallow"));
        temporary = Files.createTempDirectory("judge-baseline-").toRealPath();
        tree = temporary.resolve("tree");
        Map<String, String> ownIndex =
                Map.of("GIT_INDEX_FILE", temporary.resolve("index").toString());
        if (git(repository, ownIndex, "read-tree", "--no-sparse-checkout", commit)
                        .isEmpty()
                || git(repository, ownIndex, "checkout-index", "--all", "--prefix=" + tree + "/")
                        .isEmpty()) {
            close();
            throw new JudgeException("judge.baseline: git cannot write the files of " + revision + " to " + temporary
                    + "; check the free space, and that the clone is whole");
        }
    }

    /** Returns where a path of the working tree lies in the revision. A path outside the repository stays as it is. */
    public Path locate(Path path) throws IOException {
        Path real = path.toFile().getCanonicalFile().toPath();
        return real.startsWith(repository)
                ? tree.resolve(repository.relativize(real)).normalize()
                : path;
    }

    public Path newFile(String name) {
        return temporary.resolve(name);
    }

    private static Optional<String> git(Path folder, Map<String, String> variables, String... arguments)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(variables);
        Process git;
        try {
            git = builder.start();
        } catch (IOException e) {
            throw new JudgeException("judge.baseline needs git; install it (" + e.getMessage() + ")");
        }
        git.getOutputStream().close();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        return git.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(temporary.toFile());
    }
}
