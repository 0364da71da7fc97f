package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A problem of the archive testcase.ac: one flat folder, in which a file's name gives its role. It is written as an
 * ordinary problem folder.
 */
final class TestcaseProblem implements ProblemPackage {
    static final String SIGNS = "metadata\\.yaml|correct(_.*)?\\.\\w+";
    static final String PROGRAMS = "files/";
    private static final String TESTLIB = "third_party/testlib/";
    private static final long OUTPUT_MIB = 64;
    // The archive's own defaults.
    private static final double MILLIS = 2000;
    private static final double MEMORY_MIB = 256;

    final SourceTree tree;
    final Yaml metadata;
    private final Optional<TestcaseArchive> archive;
    private final List<Diagnostic> warnings = new ArrayList<>();

    TestcaseProblem(SourceTree tree) {
        this.tree = tree;
        metadata = Yaml.read(tree.root().resolve("metadata.yaml"));
        archive = TestcaseArchive.around(tree.root());
    }

    /** Other folders have a {@code metadata.yaml} or a {@code correct.cpp} too. */
    static Optional<ProblemPackage> at(SourceTree tree) throws IOException {
        Path metadata = tree.files().get("metadata.yaml");
        boolean isOne = (metadata != null
                        && Pattern.compile("timeLimitMs|externalLink|isSpecialJudge|outputOnly")
                                .matcher(SavedText.readLeniently(metadata))
                                .find())
                || (tree.files().keySet().stream().anyMatch(name -> name.matches("correct(_.*)?\\.\\w+"))
                        && tree.files().keySet().stream()
                                .anyMatch(name -> name.matches("(generator|singlegen|testcase)_.*|validator\\.cpp")));
        return isOne ? Optional.of(new TestcaseProblem(tree)) : Optional.empty();
    }

    @Override
    public String folderName() {
        return archive.map(found -> found.nameOf(tree.root()))
                .orElse(Folders.name(tree.origin().toAbsolutePath().normalize()));
    }

    /** Returns the sources with a role, in the order in which the archive prefers them. */
    List<String> sources(String role) {
        return tree.files().keySet().stream()
                .filter(name -> name.matches(role + "(_[^/]*)?\\.\\w+") && SourceNames.looksLikeSource(name))
                .toList();
    }

    boolean hasNoInput() {
        return metadata.section("outputOnly").asBoolean().orElse(false);
    }

    void warn(String message, String remedy) {
        warnings.add(Diagnostic.warning(message, remedy));
    }

    @Override
    public List<Diagnostic> writeTo(NewFolder folder, Call call) throws IOException {
        for (String role : List.of("checker", "validator", "generator", "singlegen")) {
            copy(sources(role), PROGRAMS, folder);
        }
        copy(sources("correct"), "submissions/accepted/", folder);
        copy(sources("rejected"), "submissions/rejected/", folder);
        copy(tree.files().containsKey("description.md") ? List.of("description.md") : List.of(), "statement/", folder);
        copyTestlib(folder);
        folder.writeSettings("problem.yaml", problemSettings());
        folder.writeSettings("judge.yaml", judgeSettings(sources("singlegen")));
        writeLanguagesOfSolutions(folder);
        new TestcaseCases(this, folder, call).write();
        folder.writeSettings("judge.yaml", judgeSettings(List.of()));
        writeLanguagesOfSolutions(folder);
        writeCredits(folder);
        if (metadata.section("isSpecialJudge").asBoolean().orElse(false) && !has("checker.cpp")) {
            warn(
                    "Several outputs may be right, but the archive has no checker, so a right solution may get WA",
                    "add one as \"checker:\" in judge.yaml");
        }
        return warnings;
    }

    private boolean has(String name) {
        return tree.files().containsKey(name);
    }

    private void copy(List<String> names, String place, NewFolder folder) throws IOException {
        for (String name : names) {
            folder.copy(tree.root().resolve(name), place + name);
        }
    }

    private void copyTestlib(NewFolder folder) throws IOException {
        if (Folders.sourceTexts(folder.path.resolve(PROGRAMS)).anyMatch(text -> text.contains("testlib.h"))) {
            Path header = Optional.ofNullable(tree.files().get("testlib.h"))
                    .or(() -> archive.flatMap(found -> found.file(TESTLIB + "testlib.h")))
                    .orElseThrow(() -> tree.fault(
                            "needs testlib.h, which the archive has in " + TESTLIB,
                            "import it from a whole clone, or put that file in its folder"));
            folder.copy(header, PROGRAMS + "testlib.h");
        }
    }

    private Map<String, Object> problemSettings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("name", metadata.get("title").map(Yaml::text).orElse(folderName()));
        metadata.get("externalLink").ifPresent(link -> settings.put("source", link.text()));
        Map<String, Object> limits = new LinkedHashMap<>();
        limits.put(
                "time_limit",
                PolygonPackage.inYaml(
                        limit("timeLimitMs", "milliseconds", MILLIS).movePointLeft(3)));
        limits.put("memory", PolygonPackage.inYaml(limit("memoryLimitMb", "MiB", MEMORY_MIB)));
        limits.put("output", OUTPUT_MIB);
        settings.put("limits", limits);
        return settings;
    }

    private BigDecimal limit(String key, String unit, double otherwise) {
        return BigDecimal.valueOf(
                metadata.get(key).map(given -> given.positiveNumber(unit)).orElse(otherwise));
    }

    /** The single generators are named only while the cases are made. */
    private Map<String, Object> judgeSettings(List<String> singleGenerators) {
        Map<String, Object> settings = new LinkedHashMap<>(CONFINED);
        settings.put("site", "boj");
        boolean isOfBoj = archive.isEmpty() || !folderName().contains("/");
        if (!isOfBoj) {
            settings.put("allowance", "none");
        }
        settings.putAll(
                has("checker.cpp")
                        ? new TreeMap<>(Map.of("checker", PROGRAMS + "checker.cpp", "checker_trims", true))
                        : Map.of("validator_flags", "space_is_newline"));
        if (has("validator.cpp") && !hasNoInput()) {
            settings.put("validator", PROGRAMS + "validator.cpp");
        }
        List<Object> generators = new ArrayList<>();
        sources("generator")
                .forEach(name -> generators.add(
                        new TreeMap<>(Map.of("source", PROGRAMS + name, "args", AuxiliaryProgram.SEED))));
        singleGenerators.forEach(name -> generators.add(PROGRAMS + name));
        if (!generators.isEmpty()) {
            settings.put("generators", generators);
        }
        settings.put("languages", languages());
        return settings;
    }

    /** A solution that is pinned to an older standard gets a language of that name, which claims no other file. */
    private Map<String, Object> languages() {
        Map<String, Object> languages = new TreeMap<>(Map.of("cpp", Map.of("compile_options", "-std=gnu++23")));
        for (String tag : pinnedLanguages().values()) {
            if (tag.matches("c(pp)?\\d\\d")) {
                String compiler = tag.startsWith("cpp") ? "g++ -std=gnu++" : "gcc -std=gnu";
                String compile = compiler + StringUtils.right(tag, 2) + " -O2 -D${define} -o ${binary} ${source} -lm";
                languages.put(tag, new TreeMap<>(Map.of("extensions", tag, "compile", compile, "run", "${binary}")));
            }
        }
        return languages;
    }

    /** The other tags of the archive say no more than the extension does. */
    private Map<String, String> pinnedLanguages() {
        Map<String, String> tags = new TreeMap<>();
        metadata.section("codes").entries().forEach((file, tag) -> tags.put(file, tag.text()));
        tags.entrySet()
                .removeIf(tag -> !tag.getValue().matches("cpp(14|17|20)|c99|pypy3")
                        || !tag.getKey().matches("(correct|rejected).*"));
        return tags;
    }

    private void writeLanguagesOfSolutions(NewFolder folder) throws IOException {
        Map<String, Object> rules = new TreeMap<>();
        pinnedLanguages()
                .forEach((file, tag) -> Stream.of("accepted/" + file, "rejected/" + file)
                        .filter(name -> Folders.files(folder.path.resolve("submissions"))
                                .contains(folder.path
                                        .resolve("submissions/" + name)
                                        .normalize()))
                        .forEach(name -> rules.put(name, Map.of("language", tag))));
        Files.deleteIfExists(folder.path.resolve("submissions/submissions.yaml"));
        folder.writeSettings("submissions/submissions.yaml", rules);
    }

    private void writeCredits(NewFolder folder) throws IOException {
        for (Map.Entry<String, String> licence : Map.of(
                        "LICENSE", "LICENSE", TESTLIB + "LICENSE", PROGRAMS + "LICENSE.testlib")
                .entrySet()) {
            Optional<Path> file = archive.flatMap(found -> found.file(licence.getKey()));
            if (file.isPresent()) {
                folder.copy(file.get(), licence.getValue());
            }
        }
        List<String> lines = new ArrayList<>(List.of(
                "From the archive testcase.ac (github.com/testcase-ac/testcase-ac), by its contributors, and under its licence",
                "unless a file says otherwise. Its git history names the author of each file that is not listed here.",
                ""));
        metadata.section("authors").entries().forEach((file, author) -> lines.add("- " + file + ": " + author.text()));
        Files.write(folder.path.resolve("CREDITS.md"), lines);
    }
}
