package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.text.CleanText;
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
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Puts a Polygon package's checker, interactor, validators and generators in {@code files/}, with all that they include. */
final class PolygonPrograms {
    private static final String FOLDER = "files/";
    private static final Pattern GIVES_POINTS =
            Pattern.compile("\\b(quitp|_pc)\\s*\\(|\\bquitf?\\s*\\(\\s*_points\\b|exit\\s*\\(\\s*7\\s*\\)");
    private static final Pattern FOR_GRADERS = Pattern.compile("(cpp|c|java)\\d*\\b.*");

    private final XmlElement problem;
    private final PolygonFiles files;
    private final NewFolder folder;
    private final Set<String> inPython2;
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
        inPython2 = PolygonSource.programsIn(problem)
                .map(PolygonSource::of)
                .filter(PolygonSource::isPython2)
                .map(PolygonSource::fileName)
                .collect(Collectors.toSet());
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
            if (inPython2.contains(FilenameUtils.getName(name))) {
                // Else Python 3 would run it, and divide in another way.
                Path copy = folder.path.resolve(name);
                CleanText.copy(file, copy);
                Files.write(
                        copy, ArrayUtils.addAll("#!/usr/bin/env python2\n".getBytes(UTF_8), Files.readAllBytes(copy)));
            }
        }
        return name;
    }

    private void copyResource(XmlElement resource) throws IOException {
        Optional<String> copy = copyIfPresent(resource.attribute("path"));
        if (copy.isEmpty()) {
            return;
        }
        Path file = folder.path.resolve(copy.get());
        String name = FilenameUtils.getName(copy.get());
        Pattern quoted = Pattern.compile("[\"']" + Pattern.quote(name) + "[\"']");
        if (resource.all("assets/asset").stream()
                .anyMatch(asset -> asset.attribute("name").equals("solution"))) {
            for (String type : resource.attribute("for-types").split("\\s*;\\s*", -1)) {
                addToSolutions(file, type);
            }
        } else if (name.matches(".*\\.h(pp)?")) {
            if (mentions(solutionFiles(), quoted)) {
                addToSolutions(file, "cpp");
            }
        } else if (name.endsWith(".jar")) {
            files.lose(
                    "that programs can use the library " + name, "name them as classes of your project in judge.yaml");
        } else {
            dataFiles.add(file);
            if (mentions(inFolder(Stream.concat(checkers(), validators.stream())), quoted)) {
                files.lose(
                        "that a checker or a validator can read " + name,
                        "put both in a folder, and name that in judge.yaml");
            }
        }
    }

    private List<Path> solutionFiles() throws IOException {
        List<Path> found = new ArrayList<>();
        for (XmlElement solution : problem.all("assets/solutions/solution")) {
            files.take(PolygonSource.of(solution).path()).ifPresent(found::add);
        }
        return found;
    }

    private Stream<String> checkers() {
        return Stream.concat(checker.stream(), interactor.stream());
    }

    private List<Path> inFolder(Stream<String> names) {
        return names.map(folder.path::resolve).toList();
    }

    private void addToSolutions(Path file, String type) throws IOException {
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
        return mentions(inFolder(checkers()), GIVES_POINTS);
    }

    /** An older testlib would take the argument for a file, and so would the interactor, which gets the same. */
    boolean checkerAsksForGroup() throws IOException {
        return !isInteractive() && mentions(inFolder(checkers()), Pattern.compile("checker\\.group\\("));
    }

    boolean hasValidators() {
        return !validators.isEmpty();
    }

    private static boolean mentions(List<Path> sources, Pattern pattern) throws IOException {
        for (Path source : sources) {
            if (pattern.matcher(SavedText.readLeniently(source)).find()) {
                return true;
            }
        }
        return false;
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
                // testlib would take it for the value of a flag that comes just before it.
                int place = words.size();
                while (place > 0 && words.get(place - 1).matches("--?\\p{Alpha}[^=]*")) {
                    place--;
                }
                words.add(place, AuxiliaryProgram.SEED);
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
