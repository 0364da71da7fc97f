package io.gridjudge.judge.report;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.ShardMerger;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.AtomicFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of report files. The pages show the latest judging and the latest comparison that it holds. */
public record ReportsDirectory(Path path) {
    private static final String RESULTS = "results.json";
    private static final String COMPARISON = "comparison.json";

    private record Stored(Path file, FileTime written, Results results) {}

    /** A run that fails early must not leave an earlier run's green reports for CI to show. */
    public void clearResults(RerunCommand rerun) throws IOException {
        remove("{results.json,results-*-of-*.json,results.csv,TEST-judge.xml}");
        writePages(null, storedComparison(), rerun);
    }

    public void clearComparison(RerunCommand rerun) throws IOException {
        remove("comparison.{json,csv,md}");
        writePages(storedResults(), null, rerun);
    }

    private void remove(String glob) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Files.createDirectories(path), glob)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
    }

    public void write(Results results, RerunCommand rerun) throws IOException {
        AtomicFiles.replace(path.resolve(RESULTS), out -> Json.write(results, out));
        AtomicFiles.replace(path.resolve("TEST-judge.xml"), out -> new JunitXmlReport(rerun).write(results, out));
        AtomicFiles.replace(path.resolve("results.csv"), CsvReport.of(results));
        writePages(results, storedComparison(), rerun);
    }

    public void write(Comparison comparison, RerunCommand rerun) throws IOException {
        if (!comparison.equals(storedComparison())) {
            AtomicFiles.replace(path.resolve(COMPARISON), out -> Json.write(comparison, out));
        }
        AtomicFiles.replace(path.resolve("comparison.csv"), CsvReport.of(comparison));
        AtomicFiles.replace(path.resolve("comparison.md"), MarkdownReport.of(comparison));
        writePages(storedResults(), comparison, rerun);
    }

    private void writePages(@Nullable Results results, @Nullable Comparison comparison, RerunCommand rerun)
            throws IOException {
        if (results == null && comparison == null) {
            remove("{index.html,summary.md}");
            return;
        }
        HtmlReport page = new HtmlReport(
                results == null ? null : ResultsView.of(results, writtenAt(RESULTS), rerun),
                comparison == null ? null : ComparisonView.of(comparison, writtenAt(COMPARISON), rerun),
                path.resolve(COMPARISON).toFile().lastModified()
                        > path.resolve(RESULTS).toFile().lastModified());
        AtomicFiles.replace(path.resolve("index.html"), page::writeTo);
        AtomicFiles.replace(
                path.resolve("summary.md"),
                (results == null ? "" : MarkdownReport.of(results))
                        + (comparison == null ? "" : MarkdownReport.of(comparison)));
    }

    private String writtenAt(String name) throws IOException {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT)
                .withZone(ZoneOffset.UTC)
                .format(Files.getLastModifiedTime(path.resolve(name)).toInstant());
    }

    // A damaged file of the other goal only costs its part of the pages.
    private @Nullable Results storedResults() {
        try {
            return Json.readResults(path.resolve(RESULTS));
        } catch (IOException | JudgeException e) {
            return null;
        }
    }

    private @Nullable Comparison storedComparison() {
        try {
            return Json.readComparison(path.resolve(COMPARISON));
        } catch (IOException | JudgeException e) {
            return null;
        }
    }

    /** Reads the first comparison that is one of these files, or lies directly in one of these folders. */
    public Optional<Comparison> gatherComparison(List<Path> sources) throws IOException {
        Optional<Path> file = sources.stream()
                .map(source -> Files.isDirectory(source) ? source.resolve(COMPARISON) : source)
                .filter(candidate -> isComparison(candidate) && Files.exists(candidate))
                .findFirst();
        return file.isPresent() ? Optional.of(Json.readComparison(file.get())) : Optional.empty();
    }

    private static boolean isComparison(Path file) {
        return String.valueOf(file.getFileName()).startsWith("comparison");
    }

    /** Reads the results in these files and folders: a set of shards, which it merges, or else one whole run. */
    public Optional<Results> gather(List<Path> sources) throws IOException {
        List<Stored> found = new ArrayList<>();
        for (Path source : sources) {
            for (Path file : resultFiles(source)) {
                found.add(new Stored(file, Files.getLastModifiedTime(file), Json.readResults(file)));
            }
        }
        if (found.isEmpty()) {
            return Optional.empty();
        }
        List<Results> shards = found.stream()
                .map(Stored::results)
                .filter(results -> results.shard() != null)
                .toList();
        if (shards.isEmpty() && found.size() != 1) {
            throw new JudgeException("found " + found.size() + " results of whole runs and no shard in " + sources
                    + "; name one of them with -Djudge.from");
        }
        Results whole = shards.isEmpty() ? found.get(0).results() : ShardMerger.merge(shards);
        // An earlier merge may lie among the shards, but a later run must not be buried under them.
        Stored newest = Collections.max(found, Comparator.comparing(Stored::written));
        if (newest.results().shard() == null && !newest.results().equals(whole)) {
            throw new JudgeException(newest.file() + " is a whole run, and newer than the shards; remove it or them");
        }
        keepOwnShard();
        return Optional.of(whole);
    }

    private static List<Path> resultFiles(Path source) throws IOException {
        if (!Files.isDirectory(source)) {
            return Files.exists(source) && !isComparison(source) ? List.of(source) : List.of();
        }
        try (Stream<Path> files = Files.walk(source.toRealPath())) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("results.*\\.json"))
                    .sorted()
                    .toList();
        }
    }

    /** The merged results are about to take the place of a shard that ran here. */
    private void keepOwnShard() throws IOException {
        Path own = path.resolve(RESULTS);
        String shard = Files.exists(own) ? Json.readResults(own).shard() : null;
        if (shard != null) {
            Files.move(
                    own,
                    path.resolve("results-" + shard.replace("/", "-of-") + ".json"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
