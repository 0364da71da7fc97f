package io.gridjudge.judge.format;

import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The problems below a directory, found but not yet read, so that one broken folder does not hide the others. */
public final class ProblemFolders {
    private final Path directory;
    private final Project project;
    private final Map<String, Path> folders = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final InheritedSettings defaults;
    private final List<Path> sourcePath;
    private final Map<String, Map<String, Path>> outsideSources = new TreeMap<>();

    /** Throws {@link BrokenProblemException} if the directory or its defaults cannot be read. */
    public ProblemFolders(Path directory, Project project, OutsideSources outside) {
        sourcePath = outside.sourcePath();
        this.directory = directory;
        this.project = project;
        if (!Files.isDirectory(directory) && outside.patterns().isEmpty()) {
            throw new BrokenProblemException(
                    directory, "no such folder; create it, or name another with -Djudge.problemsDirectory");
        }
        if (isProblem(directory, true)) {
            defaults = InheritedSettings.BUILT_IN;
            folders.put(Folders.name(directory), directory);
        } else {
            Yaml shared = Yaml.read(directory.resolve(ProblemReader.JUDGE_YAML));
            shared.get("solutions").ifPresent(solutions -> {
                throw solutions.error("this file only gives defaults; list solutions in a problem's own judge.yaml");
            });
            shared.requireKeys(InheritedSettings.KEYS);
            defaults = InheritedSettings.BUILT_IN.overriddenBy(shared);
            search(directory);
        }
        outside.find(folders.values().stream().map(Folders::name).toList(), warnings)
                .forEach(this::attach);
        if (folders.isEmpty() && outsideSources.isEmpty()) {
            throw new BrokenProblemException(
                    directory,
                    "holds no problem; the smallest is a folder with 1.in, 1.ans and Main.java. judge:new makes one");
        }
    }

    private void attach(String folderName, Map<String, Path> sources) {
        List<String> owners = folders.entrySet().stream()
                .filter(problem ->
                        OutsideSources.key(Folders.name(problem.getValue())).equals(folderName))
                .map(Map.Entry::getKey)
                .toList();
        if (owners.size() > 1) {
            throw new BrokenProblemException(
                    sources.values().iterator().next(),
                    "could solve " + String.join(" or ", owners)
                            + "; rename one of these, or narrow -Djudge.problemsDirectory");
        }
        outsideSources.put(owners.isEmpty() ? folderName : owners.get(0), sources);
        warnings.removeIf(warning -> sources.values().stream().anyMatch(file -> warning.equals(strayWarning(file))));
    }

    private String strayWarning(Path file) {
        return Folders.below(directory, file)
                + " is not judged: it lies in no problem; give its folder a case, such as 1.in and 1.ans";
    }

    /** In the problems directory itself, a {@code judge.yaml} only gives defaults. */
    public static boolean isProblem(Path folder, boolean isTop) {
        return (!isTop && Files.exists(folder.resolve(ProblemReader.JUDGE_YAML)))
                || Files.exists(folder.resolve(ProblemReader.PROBLEM_YAML))
                || Files.isDirectory(folder.resolve("data"))
                || Folders.entries(folder).stream().anyMatch(CaseReader::isInput);
    }

    private void search(Path folder) {
        boolean isModule = Files.exists(folder.resolve("pom.xml"));
        for (Path entry : Folders.entries(folder)) {
            if (!Files.isDirectory(entry)) {
                if (CodeReader.looksLikeSource(entry) || CaseReader.looksLikeCaseFile(entry)) {
                    warnings.add(strayWarning(entry));
                } else if (Folders.extension(entry).matches("kpp|zip")) {
                    warnings.add(Folders.below(directory, entry)
                            + " is not judged: packed problems are not supported; unzip it");
                }
            } else if (Folders.isDashed(entry)) {
                warnings.add(Folders.below(directory, entry) + ProblemReader.DASHED);
            } else if (!(isModule && List.of("src", "target").contains(Folders.name(entry)))) {
                if (isProblem(entry, false)) {
                    folders.put(Folders.below(directory, entry), entry);
                } else {
                    search(entry);
                }
            }
        }
    }

    /** Returns the problems, then the names that only outside sources give. */
    public List<String> names() {
        return Stream.concat(folders.keySet().stream(), outsideSources.keySet().stream())
                .distinct()
                .toList();
    }

    /** Returns what was found outside every problem and looks as if it belonged in one. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Reads one of the problems, and throws {@link BrokenProblemException} if its folder is at fault. */
    public Problem read(String name) {
        Problem problem = readUnfinished(name);
        if (problem.cases().isEmpty() && !outsideSources.containsKey(name)) {
            throw new BrokenProblemException(
                    problem.folder(),
                    "has no cases; add an input named 1.in and its answer 1.ans, here or in data/secret, or run judge:add");
        }
        return problem;
    }

    /** Like {@link #read}, for a problem that need not have a case yet. */
    public Problem readUnfinished(String name) {
        // A name that only outside sources give must not pick up a folder that is no problem.
        Path folder = folders.getOrDefault(name, directory.resolve(".absent"));
        return new ProblemReader(folder, project)
                .read(name, defaults, outsideSources.getOrDefault(name, Map.of()), sourcePath);
    }

    public boolean hasFolder(String name) {
        return folders.containsKey(name);
    }
}
