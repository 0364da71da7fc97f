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

    /** The files of a run's two streams. One that does not exist stands for an empty stream. */
    record Streams(Path output, Path errors) {}

    FailedOutputs(@Nullable Path directory) {
        this.directory = directory;
    }

    /** Returns the same result, with the files named in its evidence if they are kept. */
    JudgedCase keep(PreparedCase task, JudgedCase judged, Streams streams) throws OwnFiles.InTheWayException {
        CaseResult run = judged.result();
        Evidence shown = run.evidence();
        if (directory == null
                || shown == null
                || task.outputCopy() != null
                || task.instrumentation().classes() != null
                || !hasRoom(task, run, streams)) {
            return judged;
        }
        try {
            Path folder = directory
                    .resolve(fileName(task.problem().name()))
                    .resolve(fileName(task.solution().name()));
            String output = copy(streams.output(), folder.resolve(fileName(run.name()) + ".out"));
            String errors = copy(streams.errors(), folder.resolve(fileName(run.name()) + ".err"));
            var evidence = new Evidence(
                    shown.input(), shown.expected(), shown.actual(), shown.diff(), shown.errors(), output, errors);
            return new JudgedCase(CaseResults.copy(run, false, evidence), digest(evidence));
        } catch (OwnFiles.InTheWayException e) {
            throw e;
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            // The verdict stands without them.
            return judged;
        }
    }

    private boolean hasRoom(PreparedCase task, CaseResult run, Streams streams) {
        boolean isExpected = task.solution().expectation().permits(run);
        int count = counts.merge(List.of(task.problem().name(), task.solution().name(), isExpected), 1, Integer::sum);
        long size =
                streams.output().toFile().length() + streams.errors().toFile().length();
        return count <= SolutionVerdict.maxWithEvidence(isExpected)
                && (bytes.addAndGet(size) <= MAX_BYTES || (count == 1 && !isExpected));
    }

    private static @Nullable String copy(Path from, Path to) throws IOException {
        if (from.toFile().length() == 0) {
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

    /** Tells whether the files that a stored result names lie here, and still hold what its run printed. */
    boolean areIntact(JudgedCase stored) {
        Evidence evidence = stored.result().evidence();
        return evidence == null
                || (filesOf(evidence)
                                .allMatch(file ->
                                        directory != null && file.startsWith(directory) && Files.isReadable(file))
                        && digest(evidence).equals(stored.outputsDigest()));
    }

    private static String digest(Evidence evidence) {
        return filesOf(evidence).map(Digests::of).collect(Collectors.joining());
    }

    private static Stream<Path> filesOf(Evidence evidence) {
        return Stream.of(evidence.outputFile(), evidence.errorsFile())
                .filter(Objects::nonNull)
                .map(Path::of);
    }

    /** Removes the outputs that these results do not name. The folder may have been moved since they were made. */
    public static void removeOthers(Path directory, Results results) throws IOException {
        Set<List<String>> named = results.solutions()
                .flatMap(solution -> solution.cases().stream())
                .map(CaseResult::evidence)
                .filter(Objects::nonNull)
                .flatMap(evidence -> Stream.of(evidence.outputFile(), evidence.errorsFile()))
                .filter(Objects::nonNull)
                .map(FailedOutputs::problemSolutionAndCase)
                .collect(Collectors.toSet());
        OwnFiles.deleteBelow(directory, file -> named.contains(problemSolutionAndCase(file.toString())));
    }

    private static List<String> problemSolutionAndCase(String path) {
        List<String> names = List.of(StringUtils.split(Names.comparable(path), "/\\"));
        return names.subList(Math.max(0, names.size() - 3), names.size());
    }
}
