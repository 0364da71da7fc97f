package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** A package of Codeforces' Polygon, which {@code problem.xml} describes. It is written as an ordinary problem folder. */
final class PolygonPackage implements ProblemPackage {
    private static final String MAIN_TESTSET = "tests";
    private static final long MIB = 1 << 20;
    // Polygon names no limit on output.
    private static final long MIN_OUTPUT_MIB = 64;
    private static final long MAX_MILLIS = 1_000_000_000;
    private static final long MAX_MEMORY_BYTES = 1L << 40;

    private final XmlElement problem;
    private final PolygonFiles files;
    private final XmlElement judging;
    private final XmlElement testset;

    private PolygonPackage(XmlElement problem, PolygonFiles files) {
        this.problem = problem;
        this.files = files;
        judging = problem.first("judging").orElse(problem);
        List<XmlElement> testsets = judging.all("testset");
        testset = testsets.stream()
                .min(Comparator.comparing(one -> !one.attribute("name").equals(MAIN_TESTSET)))
                .orElseThrow(() -> files.fault("there is no testset", "give a package that Polygon has made"));
    }

    static Optional<ProblemPackage> at(SourceTree tree) throws IOException {
        Path file = tree.files().get("problem.xml");
        String xml = file == null ? "" : SavedText.readLeniently(file);
        // Other judges have a file of this name too.
        if (file == null || (!xml.contains("<judging") && !xml.contains("short-name"))) {
            return Optional.empty();
        }
        PolygonFiles files = new PolygonFiles(tree);
        try {
            return Optional.of(new PolygonPackage(XmlElement.parse(SavedText.read(file)), files));
        } catch (SAXException e) {
            String line = e instanceof SAXParseException placed ? "line " + placed.getLineNumber() + ": " : "";
            throw files.fault(
                    line + StringUtils.stripEnd(e.getMessage(), "."), "correct it, or download the package again");
        }
    }

    @Override
    public String folderName() {
        return problem.attribute("short-name");
    }

    @Override
    public List<Diagnostic> writeTo(NewFolder folder, Call call) throws IOException {
        requireSupported();
        List<PolygonTest> tests = PolygonTest.allOf(testset, files);
        PolygonGroups groups = new PolygonGroups(testset, tests, files);
        PolygonPrograms programs = new PolygonPrograms(problem, tests, files, folder);
        PolygonSolutions solutions = new PolygonSolutions(files);
        // Polygon gives every test this attribute once the problem uses points.
        boolean usesPoints = testset.all("tests/test").stream()
                .anyMatch(test -> !test.attribute("points").isEmpty());
        boolean givesPoints = (usesPoints || groups.hasPoints()) && programs.givePoints();
        boolean onlyCheckerScores = givesPoints && !groups.hasPoints();
        if (onlyCheckerScores) {
            groups.leavePointsToChecker();
        }
        solutions.copy(problem, givesPoints, folder);

        boolean isScoring = groups.hasPoints() || givesPoints;
        folder.writeSettings("problem.yaml", problemSettings(isScoring, programs.isInteractive(), 0));
        folder.writeSettings("judge.yaml", judgeSettings(programs.entriesForMaking(), programs.isInteractive()));
        PolygonTestMaker maker = new PolygonTestMaker(call, files, folder);
        maker.complete(tests, programs.dataFiles, solutions.main);

        writeCases(groups, programs, maker, folder);
        long longestAnswer = maker.answers.values().stream()
                .mapToLong(file -> file.toFile().length())
                .max()
                .orElse(0);
        List<PolygonTest> bySize = tests.stream()
                .sorted(Comparator.comparing(test ->
                        Objects.requireNonNull(maker.inputs.get(test)).toFile().length()))
                .toList();
        folder.writeSettings("problem.yaml", problemSettings(isScoring, programs.isInteractive(), longestAnswer));
        Map<String, Object> settings = judgeSettings(programs.entries(bySize, MAIN_TESTSET), programs.isInteractive());
        if (onlyCheckerScores) {
            // The cases have no points of which the checker's could be a share.
            settings.putIfAbsent("checker_points", "absolute");
        }
        folder.writeSettings("judge.yaml", settings);
        copyDocuments(folder);
        noteUnsupported();
        return files.losses(PolygonSource.programsIn(problem)
                .flatMap(program -> program.all("binary").stream())
                .map(binary -> binary.attribute("path"))
                .collect(Collectors.toSet()));
    }

    private static void writeCases(
            PolygonGroups groups, PolygonPrograms programs, PolygonTestMaker maker, NewFolder folder)
            throws IOException {
        for (Map.Entry<String, PolygonTest> test : groups.cases.entrySet()) {
            folder.addData(
                    () -> Files.newInputStream(Objects.requireNonNull(maker.inputs.get(test.getValue()))),
                    test.getKey() + ".in");
            folder.addData(
                    () -> Files.newInputStream(Objects.requireNonNull(maker.answers.get(test.getValue()))),
                    test.getKey() + ".ans");
        }

        if (programs.hasValidators()) {
            groups.tellGroups("input_validator_args");
        }
        if (programs.checkerAsksForGroup()) {
            groups.tellGroups("output_validator_args");
        }
        groups.writeSettings(folder);
    }

    private Map<String, Object> problemSettings(boolean isScoring, boolean isInteractive, long longestAnswer) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put(
                "name",
                problem.all("names/name").stream()
                        .min(Comparator.comparing(
                                name -> !name.attribute("language").equals("english")))
                        .map(name -> name.attribute("value"))
                        .orElse(folderName()));
        if (!problem.attribute("url").isEmpty()) {
            settings.put("source", problem.attribute("url"));
        }
        if (isScoring) {
            settings.put("type", "scoring");
        }
        List<String> keywords = problem.all("tags/tag").stream()
                .map(tag -> tag.attribute("value"))
                .toList();
        if (!keywords.isEmpty()) {
            settings.put("keywords", keywords);
        }
        Map<String, Object> limits = new LinkedHashMap<>();
        limits.put("time_limit", inYaml(limit("time-limit", MAX_MILLIS).movePointLeft(3)));
        limits.put("memory", inYaml(limit("memory-limit", MAX_MEMORY_BYTES).divide(BigDecimal.valueOf(MIB))));
        long output = Math.max(MIN_OUTPUT_MIB, 2 * longestAnswer / MIB + 1);
        limits.put("output", output);
        if (isInteractive) {
            limits.put("validation_output", output);
        }
        settings.put("limits", limits);
        return settings;
    }

    private BigDecimal limit(String name, long max) {
        BigDecimal limit = files.number(name, testset.text(name), max);
        if (limit.signum() == 0) {
            throw files.fault(name + " is 0", "give a number above 0");
        }
        return limit;
    }

    /** A whole number is written without a point. */
    static Number inYaml(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0 ? (Number) number.longValue() : (Number) number.doubleValue();
    }

    private Map<String, Object> judgeSettings(Map<String, Object> programs, boolean isInteractive) {
        Map<String, Object> settings = new LinkedHashMap<>(CONFINED);
        settings.putAll(programs);
        if (!programs.containsKey("checker") && !isInteractive) {
            settings.put("validator_flags", "tokens");
        }
        if (judging.attribute("treat-points-from-checker-as-percent").equals("true")) {
            settings.put("checker_points", "percent");
        }
        for (String stream : List.of("input", "output")) {
            String name = judging.attribute(stream + "-file");
            if (!name.matches("|stdin|stdout") && !isInteractive) {
                if (!Problem.IoFiles.isPlainName(name)) {
                    throw files.fault('"' + name + "\" is no plain file name", "give one without a folder");
                }
                settings.put(stream + "_file", name);
            }
        }
        Map<String, Object> languages = PolygonSource.languagesOf(
                PolygonSource.programsIn(problem).map(PolygonSource::of).toList());
        if (!languages.isEmpty()) {
            settings.put("languages", languages);
        }
        return settings;
    }

    private void copyDocuments(NewFolder folder) throws IOException {
        String statements = files.tree.hasFolder("statements/") ? "statements/" : "statement-sections/";
        for (String path : files.tree.below(statements).files().keySet()) {
            // Polygon hides the folders of the HTML and PDF forms.
            folder.copy(files.require(statements + path), "statement/" + path.replaceFirst("^\\.(?=\\w+/)", ""));
        }
        for (XmlElement attachment : problem.all("files/attachments/file")) {
            String path = attachment.attribute("path");
            Optional<Path> file = files.take(path);
            if (file.isPresent()) {
                folder.copy(file.get(), "attachments/" + FilenameUtils.getName(path));
            }
        }
    }

    /** Without these parts, verdicts or scores would be wrong. */
    private void requireSupported() {
        if (!judging.attribute("run-count").matches("1?")) {
            throw files.fault(
                    "running each solution " + judging.attribute("run-count") + " times on a test is not supported",
                    "remove run-count, import it, and write a multi-pass output validator");
        }
        if (problem.first("assets/scorer").isPresent()) {
            throw files.fault(
                    "a scorer is not supported", "remove it, import the rest, and give the scores in test_group.yaml");
        }
    }

    private void noteUnsupported() {
        judging.all("testset").stream()
                .filter(other -> !other.equals(testset))
                .forEach(other -> files.lose("the testset " + other.attribute("name"), ""));

        List<String> others = new ArrayList<>();
        new TreeMap<>(Map.of(
                        "assets/checker/testset/tests/test", "the checker's own tests",
                        "assets/validators/validator/testset/tests/test", "the validator's own tests",
                        "stresses/list/stress", "the stress tests"))
                .forEach((path, what) -> problem.first(path).ifPresent(found -> others.add(what)));
        if (!others.isEmpty()) {
            files.lose(String.join(", ", others), "");
        }
    }
}
