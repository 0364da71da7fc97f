package io.gridjudge.judge.engine.run;

import static io.gridjudge.judge.text.Names.fileName;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.OwnFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Keeps what failed runs have printed, as PROBLEM/SOLUTION/CASE.out and .err, for as many as results give evidence of, and their long inputs. */
public final class FailedOutputs {
    /** Its usual name in the reports directory. */
    public static final String FOLDER = "failed-outputs";

    // Beyond this, only a solution's first unexpected failure is kept.
    private static final long MAX_BYTES = 256 << 20;

    private final @Nullable Path directory;
    private final Map<List<?>, Integer> counts = new ConcurrentHashMap<>();
    private final Map<Path, String> inputs = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    FailedOutputs(@Nullable Path directory) {
        this.directory = directory;
    }

    /** Returns the same result, with the files named in its evidence if they are kept. */
    CaseResult keep(Job job, CaseResult run, Path output, Path errors) throws OwnFiles.InTheWayException {
        Evidence shown = run.evidence();
        if (directory == null || shown == null || !hasRoom(job, run, sizeOf(output) + sizeOf(errors))) {
            return run;
        }
        try {
            Path folder = directory
                    .resolve(fileName(job.problem().name()))
                    .resolve(fileName(job.solution().name()));
            String outputFile = copy(output, folder.resolve(fileName(run.name()) + ".out"));
            String errorsFile = copy(errors, folder.resolve(fileName(run.name()) + ".err"));
            var evidence = new Evidence(
                    shown.input(),
                    shown.expected(),
                    shown.actual(),
                    shown.diff(),
                    shown.errors(),
                    outputFile,
                    errorsFile,
                    shown.input().fitsConsole() ? null : keepInput(job, directory));
            return CaseResults.copy(run, false, evidence);
        } catch (OwnFiles.InTheWayException e) {
            throw e;
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            // The verdict stands without them.
            return run;
        }
    }

    /** All solutions share one copy. By its extension, a browser shows it as text. */
    private @Nullable String keepInput(Job job, Path top) {
        Path copy = top.resolve(fileName(job.problem().name()))
                .resolve("inputs")
                .resolve(fileName(job.test().name()) + ".txt");
        Path input = job.test().input();
        return inputs.computeIfAbsent(
                copy,
                absent -> sizeOf(input) <= MAX_BYTES && bytes.getAndAdd(sizeOf(input)) <= MAX_BYTES
                        ? Uncheck.get(() -> copy(input, copy))
                        : null);
    }

    private boolean hasRoom(Job job, CaseResult run, long size) {
        boolean isExpected = job.solution().expectation().permits(run);
        int count = counts.merge(
                List.of(job.problem().name(), job.solution().name(), isExpected, "" + run.verdict()), 1, Integer::sum);
        return count <= SolutionVerdict.maxWithEvidence(isExpected)
                && (bytes.addAndGet(size) <= MAX_BYTES || (count == 1 && !isExpected));
    }

    /** A pipe, a link or a missing file stands for an empty stream. */
    private static long sizeOf(Path stream) {
        return Files.isRegularFile(stream, LinkOption.NOFOLLOW_LINKS)
                ? stream.toFile().length()
                : 0;
    }

    private static @Nullable String copy(Path from, Path to) throws IOException {
        if (sizeOf(from) == 0) {
            return null;
        }
        OwnFiles.replace(to, out -> Files.copy(from, out));
        return to.toString();
    }

    /** Digests the files that a result names. That differs from the stored digest if one lies elsewhere, is gone or has changed. */
    String digest(CaseResult run) {
        return filesOf(run)
                .map(Path::of)
                .map(file -> directory != null && file.startsWith(directory) && Files.isReadable(file)
                        ? Digests.of(file)
                        : "lost")
                .collect(Collectors.joining());
    }

    private static Stream<String> filesOf(CaseResult run) {
        return Stream.ofNullable(run.evidence())
                .flatMap(shown -> Stream.of(shown.outputFile(), shown.errorsFile(), shown.inputFile()))
                .filter(Objects::nonNull);
    }

    /** Removes the outputs that these results do not name. The folder may have been moved since they were made. */
    public static void removeOthers(Path directory, Results results) throws IOException {
        Set<List<String>> named = results.solutions()
                .flatMap(solution -> solution.cases().stream())
                .flatMap(FailedOutputs::filesOf)
                .map(FailedOutputs::problemSolutionAndCase)
                .collect(Collectors.toSet());
        OwnFiles.deleteBelow(directory, file -> named.contains(problemSolutionAndCase(file.toString())));
    }

    /** Returns the path of a kept file below its folder, wherever that lay. */
    public static List<String> problemSolutionAndCase(String path) {
        List<String> names = List.of(StringUtils.split(Names.comparable(path), "/\\"));
        return names.subList(Math.max(0, names.size() - 3), names.size());
    }
}
