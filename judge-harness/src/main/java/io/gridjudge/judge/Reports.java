package io.gridjudge.judge;

import io.gridjudge.judge.engine.run.FailedOutputs;
import io.gridjudge.judge.goal.ReportsFolder;
import io.gridjudge.judge.goal.search.StressTester;
import io.gridjudge.judge.goal.search.audit.Auditor;
import io.gridjudge.judge.goal.verify.ShardMerger;
import io.gridjudge.judge.report.AuditDocument;
import io.gridjudge.judge.report.ClassDocuments;
import io.gridjudge.judge.report.ComparisonDocument;
import io.gridjudge.judge.report.CsvReport;
import io.gridjudge.judge.report.Document;
import io.gridjudge.judge.report.Gradebook;
import io.gridjudge.judge.report.HtmlRenderer;
import io.gridjudge.judge.report.InspectionDocuments;
import io.gridjudge.judge.report.JunitXmlReport;
import io.gridjudge.judge.report.MarkdownRenderer;
import io.gridjudge.judge.report.ResultsDocument;
import io.gridjudge.judge.report.StressDocument;
import io.gridjudge.judge.report.json.AuditFile;
import io.gridjudge.judge.report.json.ComparisonFile;
import io.gridjudge.judge.report.json.JsonFiles;
import io.gridjudge.judge.report.json.ResultsFile;
import io.gridjudge.judge.report.json.StressFile;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.StressResult;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/**
 * A folder of report files. Its pages show the latest judging, comparison, stress test and audit that it holds. A file there that the
 * judge has not written is never replaced or deleted: if it has the name of a report, an {@code IOException} says so.
 */
public final class Reports {
    private static final String RESULTS = "results.json";

    private static final String COMPARISON = "comparison.json";

    private static final String AUDIT = "audit.json";
    private static final String STRESS = "stress.json";
    private static final String PROFILE = "profile.html";

    private static final String PAGES = "index.html,summary.md";
    private static final String OF_RESULTS = RESULTS + ",results.csv,TEST-judge.xml";
    private static final String GRADEBOOK = "gradebook.csv";
    private static final String OF_COMPARISON = COMPARISON + ",comparison.csv,comparison.md";

    private final Path directory;
    private final FrontEnd frontEnd;

    /** The front end spells the commands that rerun failures. The folder is made when it is first written to. */
    public Reports(Path directory, FrontEnd frontEnd) {
        this.directory = directory;
        this.frontEnd = frontEnd;
    }

    /** Returns a folder for {@link JudgeConfig#failedOutputsDirectory}. Writing results removes the outputs there that they do not name. */
    public Path failedOutputsDirectory() {
        return directory.toAbsolutePath().normalize().resolve(FailedOutputs.FOLDER);
    }

    /** Removes what a goal wrote before, so that a run that fails early leaves no passing report behind. */
    public void clear(Goal goal) throws IOException {
        String own = switch (goal) {
            case VERIFY, WATCH -> OF_RESULTS;
            case COMPARE -> OF_COMPARISON;
            case AUDIT -> AUDIT;
            case STRESS -> STRESS;
            case PROFILE -> PROFILE;
            default -> "";
        };
        if (own.isEmpty()) {
            return;
        }
        boolean isOnPages = goal != Goal.PROFILE;
        prepareFor(own, isOnPages ? PAGES : own);
        remove(own + (own.equals(OF_RESULTS) ? ",results-*-of-*.json" : ""));
        if (own.equals(OF_RESULTS)) {
            write(new Gradebook(List.of(), List.of()));
        } else if (goal == Goal.AUDIT) {
            Auditor.removeInputsIn(directory);
        } else if (goal == Goal.STRESS) {
            StressTester.removeCounterexampleIn(directory);
        }
        if (isOnPages) {
            writePages(Map.of());
        }
        if (Arrays.equals(directory.toFile().list(), new String[] {OwnFiles.MARKERS})) {
            directory.resolve(OwnFiles.MARKERS).toFile().delete();
        }
    }

    /** Takes comma-separated names, and fails before anything has changed if one of them is not the judge's to write. */
    private void prepareFor(String... names) throws IOException {
        ReportsFolder.adoptReportsIn(directory);
        TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(directory);
        for (String name : String.join(",", names).split(",", -1)) {
            OwnFiles.requireReplaceable(directory.resolve(name));
        }
    }

    private void remove(String globs) throws IOException {
        if (Files.isDirectory(directory)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "{" + globs + "}")) {
                for (Path file : files) {
                    OwnFiles.deleteIfOwn(file);
                }
            }
        }
    }

    /** Writes JSON, CSV, JUnit XML and the pages, and for a class the gradebook and the feedback. Where merged results replace a shard's, that is kept beside them. */
    public void write(Results results) throws IOException {
        prepareFor(OF_RESULTS, PAGES);
        Results before = stored(RESULTS, ResultsFile::read).orElse(null);
        if (before != null && before.shard() != null && results.shard() == null) {
            Path kept = directory.resolve("results-" + before.shard().replace("/", "-of-") + ".json");
            OwnFiles.replace(kept, out -> Files.copy(directory.resolve(RESULTS), out));
        }
        JsonFiles.write(directory.resolve(RESULTS), ResultsFile.of(results));
        OwnFiles.replace(directory.resolve("TEST-judge.xml"), new JunitXmlReport(frontEnd).of(results));
        OwnFiles.replace(directory.resolve("results.csv"), CsvReport.of(results));
        FailedOutputs.removeOthers(failedOutputsDirectory(), results);
        write(Gradebook.of(results));
        writePages(Map.of(RESULTS, documentOf(results)));
    }

    /** No marks of an earlier run stay, since they would be handed out. */
    private void write(Gradebook book) throws IOException {
        Set<Path> pages = new HashSet<>();
        if (book.students().isEmpty()) {
            remove(GRADEBOOK);
        } else {
            OwnFiles.replace(directory.resolve(GRADEBOOK), CsvReport.of(book));
            HtmlRenderer renderer = new HtmlRenderer(directory);
            for (Gradebook.Student student : book.students()) {
                pages.add(renderer.write(student.page(), new ClassDocuments(book).feedbackFor(student)));
            }
        }
        OwnFiles.deleteBelow(directory.resolve(Gradebook.FOLDER), pages::contains);
    }

    /** Writes JSON, CSV, Markdown and the pages. */
    public void write(Comparison comparison) throws IOException {
        prepareFor(OF_COMPARISON, PAGES);
        // The file's date is shown as the time of the comparison.
        if (!stored(COMPARISON, ComparisonFile::read).equals(Optional.of(comparison))) {
            JsonFiles.write(directory.resolve(COMPARISON), ComparisonFile.of(comparison));
        }
        OwnFiles.replace(directory.resolve("comparison.csv"), CsvReport.of(comparison));
        OwnFiles.replace(directory.resolve("comparison.md"), MarkdownRenderer.render(documentOf(comparison)));
        writePages(Map.of(COMPARISON, documentOf(comparison)));
    }

    /** Writes JSON and the pages. */
    public void write(Audit audit) throws IOException {
        prepareFor(AUDIT, PAGES);
        JsonFiles.write(directory.resolve(AUDIT), AuditFile.of(audit));
        writePages(Map.of(AUDIT, documentOf(audit)));
    }

    /** Writes JSON and the pages. The paths in them hold if this is the folder that the request named. */
    public void write(StressResult stress) throws IOException {
        prepareFor(STRESS, PAGES);
        JsonFiles.write(directory.resolve(STRESS), StressFile.of(stress));
        writePages(Map.of(STRESS, new StressDocument(stress, frontEnd).document()));
    }

    /** Writes a page with the hot lines and a flame graph, and returns its file. */
    public Path write(Profile profile) throws IOException {
        prepareFor(PROFILE);
        return new HtmlRenderer(directory).write(PROFILE, InspectionDocuments.of(profile));
    }

    private Document documentOf(Results results) {
        return new ResultsDocument(results, frontEnd).document();
    }

    private Document documentOf(Comparison comparison) {
        return new ComparisonDocument(comparison, frontEnd).document();
    }

    private Document documentOf(Audit audit) {
        return new AuditDocument(audit, frontEnd).document();
    }

    /** Takes what has just been written, by the name of its JSON file, and reads the others. */
    private void writePages(Map<String, Document> fresh) throws IOException {
        Map<String, IOFunction<Path, Document>> readers = new LinkedHashMap<>();
        readers.put(RESULTS, file -> documentOf(ResultsFile.read(file)));
        readers.put(COMPARISON, file -> documentOf(ComparisonFile.read(file)));
        readers.put(AUDIT, file -> documentOf(AuditFile.read(file)));
        readers.put(STRESS, file -> new StressDocument(StressFile.read(file), frontEnd).document());
        List<Map.Entry<Instant, Document>> documents = new ArrayList<>();
        readers.forEach((name, reader) -> Optional.ofNullable(fresh.get(name))
                .or(() -> stored(name, reader))
                .ifPresent(document -> documents.add(Map.entry(writtenAt(directory.resolve(name)), document))));
        Set<Path> sections = documents.isEmpty() ? Set.of() : new HtmlRenderer(directory).writeIndex(documents);
        OwnFiles.deleteBelow(directory.resolve(HtmlRenderer.SECTIONS), sections::contains);
        if (documents.isEmpty()) {
            remove(PAGES);
        } else {

            Stream<String> summaries =
                    documents.stream().map(Map.Entry::getValue).map(MarkdownRenderer::render);
            OwnFiles.replace(directory.resolve("summary.md"), summaries.collect(Collectors.joining()));
        }
    }

    private static Instant writtenAt(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    /** A damaged file of the other goal only costs its part of the pages. */
    private <T> Optional<T> stored(String name, IOFunction<Path, T> reader) {
        try {
            return Files.exists(directory.resolve(name))
                    ? Optional.of(reader.apply(directory.resolve(name)))
                    : Optional.empty();
        } catch (IOException | JudgeException e) {
            return Optional.empty();
        }
    }

    /** Reads the comparisons among these files, and every {@code comparison.json} below these folders. */
    public static List<Comparison> readComparisons(List<Path> sources) throws IOException {
        Set<Comparison> found = new LinkedHashSet<>();
        for (Path file : find(sources, name -> name.startsWith("comparison"), COMPARISON)) {
            found.add(ComparisonFile.read(file));
        }
        return List.copyOf(found);
    }

    /** Reads the results among these files and below these folders: all shards of a run, merged, or else one whole run. */
    public static Optional<Results> readResults(List<Path> sources) throws IOException {
        List<Path> files = find(sources, name -> !name.startsWith("comparison"), "results.*\\.json");
        List<Results> found = new ArrayList<>();
        for (Path each : files) {
            found.add(ResultsFile.read(each));
        }
        List<Results> shards = found.stream().filter(run -> run.shard() != null).toList();
        if (shards.isEmpty() && found.size() > 1) {
            String message = "found " + found.size() + " results of whole runs and no shard in " + sources;
            throw new JudgeException(message, ui -> "name one of them with " + ui.flag(Option.FROM));
        }
        if (shards.isEmpty()) {
            return found.stream().findFirst();
        }
        Results merged = ShardMerger.merge(shards);
        // An earlier merge may lie among the shards, but a later run must not be buried under them.
        Path file = Collections.max(files, Comparator.comparing(Reports::writtenAt));
        Results newest = found.get(files.indexOf(file));
        if (newest.shard() == null && !newest.equals(merged)) {

            throw new JudgeException("is a whole run, and newer than the shards", "remove it or them").at(file);
        }
        return Optional.of(merged);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static List<Path> find(List<Path> sources, Predicate<String> takes, String pattern) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path source : sources) {
            if (Files.isDirectory(source)) {
                found.addAll(FileTrees.files(source.toRealPath()).stream()
                        .filter(file -> nameOf(file).matches(pattern))
                        .toList());
            } else if (Files.exists(source) && takes.test(nameOf(source))) {
                found.add(source);
            }
        }
        return found;
    }
}
