package io.gridjudge.judge.engine.run;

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
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Keeps what failed runs have printed, as PROBLEM/SOLUTION/CASE.out and .err, for as many as results give evidence of. */
public final class FailedOutputs {
    // Beyond this, only a solution's first unexpected failure is kept.
    private static final long MAX_BYTES = 256 << 20;
    private static final int MAX_NAME_LENGTH = 60;

    private final @Nullable Path directory;
    private final Map<List<?>, Integer> counts = new ConcurrentHashMap<>();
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
                    errorsFile);
            return CaseResults.copy(run, false, evidence);
        } catch (OwnFiles.InTheWayException e) {
            throw e;
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            // The verdict stands without them.
            return run;
        }
    }

    private boolean hasRoom(Job job, CaseResult run, long size) {
        boolean isExpected = job.solution().expectation().permits(run);
        int count = counts.merge(List.of(job.problem().name(), job.solution().name(), isExpected), 1, Integer::sum);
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

    /** Returns one harmless name, which no other name gives. */
    private static String fileName(String name) {
        String plain = StringUtils.left(name.replaceAll("^[.-]|[^\\p{L}\\p{N}._/-]", "_"), MAX_NAME_LENGTH);
        return plain.replace('/', '+')
                + (plain.equals(name) && !name.isEmpty()
                        ? ""
                        : "~" + Digests.of(name).substring(0, 8));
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
                .flatMap(shown -> Stream.of(shown.outputFile(), shown.errorsFile()))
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

    private static List<String> problemSolutionAndCase(String path) {
        List<String> names = List.of(StringUtils.split(Names.comparable(path), "/\\"));
        return names.subList(Math.max(0, names.size() - 3), names.size());
    }
}
