package io.gridjudge.judge.importer;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Puts a Polygon package's checker, interactor, validators and generators in {@code files/}, with all that they include. */
final class PolygonPrograms {
    private static final String FOLDER = "files/";
    private static final Pattern GIVES_POINTS =
            Pattern.compile("\\bquitpi?\\s*\\(|\\b_pc\\s*\\(|\\b_points\\b|exit\\s*\\(\\s*7\\s*\\)");
    private static final Pattern FOR_GRADERS = Pattern.compile("(cpp|c|java)\\d*\\b.*");

    private final XmlElement problem;
    private final PolygonFiles files;
    private final NewFolder folder;
    private final Map<String, Path> copied = new HashMap<>();
    private final List<String> validators = new ArrayList<>();
    private final Map<String, String> generatorByName = new TreeMap<>();
    private final Optional<String> checker;
    private final Optional<String> interactor;
    /** The files that a generator may read while it runs. */
    final List<Path> dataFiles = new ArrayList<>();

    PolygonPrograms(XmlElement problem, List<PolygonTest> tests, PolygonFiles files, NewFolder folder)
            throws IOException {
        this.problem = problem;
        this.files = files;
        this.folder = folder;
        checker = copyAll("assets/checker").stream().findFirst();
        interactor = copyAll("assets/interactor").stream().findFirst();
        validators.addAll(copyAll("assets/validators/validator"));
        // Older packages have a single one.
        validators.addAll(copyAll("assets/validator"));
        Set<String> called =
                tests.stream().flatMap(test -> test.command().stream().limit(1)).collect(Collectors.toSet());
        for (XmlElement executable : problem.all("files/executables/executable")) {
            String path = PolygonSource.of(executable).path();
            Optional<String> copy = copyIfPresent(path);
            if (copy.isPresent() && called.contains(FilenameUtils.getBaseName(path))) {
                generatorByName.put(FilenameUtils.getBaseName(path), copy.get());
            }
        }
        for (XmlElement resource : problem.all("files/resources/file")) {
            copyResource(resource);
        }
        // Packages that were put together by hand do not list their headers.
        for (String path : files.tree.files().keySet()) {
            if (path.matches("(files/)?[^/]+\\.h(pp)?") && !copied.containsKey(FOLDER + FilenameUtils.getName(path))) {
                copyIfPresent(path);
            }
        }
    }

    private List<String> copyAll(String elements) throws IOException {
        List<String> names = new ArrayList<>();
        for (XmlElement program : problem.all(elements)) {
            String path = PolygonSource.of(program).path();
            String duplicate =
                    program.first("copy").map(copy -> copy.attribute("path")).orElse(path);
            files.take(duplicate);
            String present = files.take(path).isPresent() ? path : duplicate;
            names.add(copy(files.take(present).orElseThrow(() -> files.missing(path)), present));
        }
        return names;
    }

    private Optional<String> copyIfPresent(String path) throws IOException {
        Optional<Path> file = files.take(path);
        if (file.isEmpty()) {
            files.lose(path + ", which is not in the package", "");
            return Optional.empty();
        }
        return Optional.of(copy(file.get(), path));
    }

    private String copy(Path file, String path) throws IOException {
        String name = FOLDER + FilenameUtils.getName(path);
        Path before = copied.put(name, file);
        if (before == null || Files.mismatch(before, file) >= 0) {
            folder.copy(file, name);
        }
        return name;
    }

    private void copyResource(XmlElement resource) throws IOException {
        String path = resource.attribute("path");
        Optional<Path> copy = copyIfPresent(path).map(folder.path::resolve);
        if (copy.isPresent() && !path.matches(".*\\.(h|hpp|sty|tex|ftl)")) {
            dataFiles.add(copy.get());
        }
        if (copy.isPresent()
                && resource.all("assets/asset").stream()
                        .anyMatch(asset -> asset.attribute("name").equals("solution"))) {
            for (String type : resource.attribute("for-types").split("\\s*;\\s*", -1)) {
                copyGrader(copy.get(), type);
            }
        }
    }

    private void copyGrader(Path file, String type) throws IOException {
        Matcher language = FOR_GRADERS.matcher(type);
        if (!language.matches()) {
            files.lose(
                    "that " + file.getFileName() + " is added to solutions in \"" + type + '"',
                    "put it in include/LANGUAGE");
            return;
        }
        String name = "include/" + language.group(1) + "/" + file.getFileName();
        if (!Files.exists(folder.path.resolve(name))) {
            folder.copy(file, name);
        }
    }

    boolean isInteractive() {
        return interactor.isPresent();
    }

    boolean givePoints() throws IOException {
        return mentions(checker, GIVES_POINTS) || mentions(interactor, GIVES_POINTS);
    }

    /** An older testlib would take the argument for a file, and so would the interactor, which gets the same. */
    boolean checkerAsksForGroup() throws IOException {
        return !isInteractive() && mentions(checker, Pattern.compile("checker\\.group\\("));
    }

    boolean hasValidators() {
        return !validators.isEmpty();
    }

    private boolean mentions(Optional<String> program, Pattern pattern) throws IOException {
        return program.isPresent()
                && pattern.matcher(SavedText.read(folder.path.resolve(program.get())))
                        .find();
    }

    /** Returns the entries of a {@code judge.yaml} with which missing tests and answers can be made. */
    Map<String, Object> entriesForMaking() {
        Map<String, Object> entries = new LinkedHashMap<>();
        interactor.ifPresent(name -> entries.put("interactor", name));
        entries.put("generators", List.copyOf(generatorByName.values()));
        return entries;
    }

    /** Takes tests, the smallest first. A generator is called as for its smallest, with one more argument that changes its seed. */
    Map<String, Object> entries(List<PolygonTest> bySize, String testset) {
        Map<String, Object> entries = new LinkedHashMap<>();
        checker.ifPresent(name -> entries.put("checker", name));
        interactor.ifPresent(name -> entries.put("interactor", name));
        if (hasValidators()) {
            entries.put(
                    "validator",
                    validators.stream()
                            .map(name -> entry(name, List.of("--testset", testset)))
                            .toList());
        }
        Map<String, Object> generators = new TreeMap<>();
        for (PolygonTest test : bySize) {
            List<String> words = new ArrayList<>(test.command());
            String source = words.isEmpty() ? null : generatorByName.get(words.remove(0));
            if (source != null && test.writtenAs().isEmpty() && words.stream().noneMatch(word -> word.contains("${"))) {
                words.add(AuxiliaryProgram.SEED);
                generators.putIfAbsent(source, entry(source, words));
            }
        }
        if (!generators.isEmpty()) {
            entries.put("generators", List.copyOf(generators.values()));
        }
        return entries;
    }

    private static Map<String, Object> entry(String source, List<String> arguments) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("source", source);
        boolean arePlain = arguments.stream().noneMatch(StringUtils::containsWhitespace);
        entry.put("args", arePlain ? String.join(" ", arguments) : arguments);
        return entry;
    }
}
