package io.gridjudge.judge.format;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.cases.CaseFiles;
import io.gridjudge.judge.format.cases.CaseReader;
import io.gridjudge.judge.format.cases.CompanionFile;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.InheritedSettings;
import io.gridjudge.judge.format.settings.Keys;
import io.gridjudge.judge.format.settings.LimitsReader;
import io.gridjudge.judge.format.settings.PackageSigns;
import io.gridjudge.judge.format.settings.SandboxSetting;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.format.solutions.Helpers;
import io.gridjudge.judge.format.solutions.OutsideSources;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The problems below a directory, found but not yet read, so that one broken folder does not hide the others. */
public final class ProblemFolders {
    private final Path directory;
    private final ProblemSource source;
    private final Map<String, Path> folders = new LinkedHashMap<>();
    // What may be a problem, but cannot even be looked into.
    private final Map<String, JudgeException> faults = new HashMap<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<Yaml> sharedSettings = new ArrayList<>();
    private final Map<Path, Path> sharedClasses;
    private final Helpers helpers = new Helpers();
    private final Map<String, Map<String, Path>> outsideSources = new TreeMap<>();

    private final Map<String, CphProblem> cphProblems = new HashMap<>();
    private final Supplier<Path> freePaths;

    /**
     * Throws {@link JudgeException} if the directory or its defaults cannot be read.
     *
     * @param freePaths gives places for the cases that are no files where they lie
     */
    public ProblemFolders(ProblemSource source, Supplier<Path> freePaths) {
        this.freePaths = freePaths;
        this.source = source;
        directory = source.directory();
        OutsideSources outside = new OutsideSources(source, warnings);
        sharedClasses = outside.sharedClasses();
        if (!Files.isDirectory(directory) && !source.hasOutsideSources()) {
            String option = source.frontEnd().flag(Option.PROBLEMS_DIRECTORY);
            throw new JudgeException("no such folder", "create it, or name another with " + option).at(directory);
        }
        if (ProblemSigns.isProblem(directory, true)) {
            addProblem(Folders.name(directory), directory);
        } else {
            Yaml shared = Yaml.read(directory.resolve(ProblemReader.JUDGE_YAML));
            String remedy = "list solutions in a problem's own judge.yaml";
            shared.get("solutions").ifPresent(list -> list.require(false, "this file only gives defaults", remedy));
            shared.requireKeys(Keys.atTheTop(Keys.SHARED));
            sharedSettings.add(shared);
            // A fault here is to be reported once, not for every problem.
            InheritedSettings.of(sharedSettings, LimitsReader.DEFAULT);
            SandboxSetting.in(shared);
            warnings.addAll(LimitsReader.doubts(shared));
            search(directory);
        }
        outside.find(folders.values()).forEach(this::attach);
        warnings.removeAll(
                sharedClasses.values().stream().map(this::strayWarning).collect(Collectors.toSet()));
        if (folders.isEmpty() && outsideSources.isEmpty()) {
            String remedy = "the smallest is a folder with 1.in, 1.ans and Main.java. ";
            throw new JudgeException("holds no problem", ui -> remedy + ui.name(Goal.NEW) + " makes one").at(directory);
        }
    }

    private void attach(String folderName, Map<String, Path> sources) {
        List<String> owners = new ArrayList<>(folders.keySet());
        owners.removeIf(name ->
                !OutsideSources.key(name.substring(name.lastIndexOf('/') + 1)).equals(folderName));
        if (owners.size() > 1) {
            String remedy =
                    "rename one of these, or narrow " + source.frontEnd().flag(Option.PROBLEMS_DIRECTORY);
            Path first = sources.values().iterator().next();
            throw new JudgeException("could solve " + String.join(" or ", owners), remedy).at(first);
        }
        outsideSources
                .computeIfAbsent(owners.isEmpty() ? folderName : owners.get(0), absent -> new TreeMap<>())
                .putAll(sources);
        warnings.removeIf(warning -> sources.values().stream().anyMatch(file -> warning.equals(strayWarning(file))));
    }

    private Diagnostic strayWarning(Path file) {
        String message = Names.below(directory, file) + " is not judged: it lies in no problem";
        return Diagnostic.warning(message, "give its folder a case, such as 1.in and 1.ans");
    }

    /** Tells whether a folder shows itself to be an ICPC or DOMjudge package. One with broken settings is taken at its word. */
    public static boolean isPackage(Path folder) {
        try {
            return PackageSigns.areIn(folder, Yaml.read(folder.resolve(ProblemReader.PROBLEM_YAML)));
        } catch (JudgeException broken) {
            return true;
        }
    }

    /** Returns the {@code source} that a problem's settings give, if that is one text; else nothing. */
    public static String originOf(Path folder) {
        try {
            return Yaml.read(folder.resolve(ProblemReader.PROBLEM_YAML))
                    .get("source")
                    .filter(Yaml::isScalar)
                    .map(Yaml::text)
                    .orElse("");
        } catch (JudgeException broken) {
            return "";
        }
    }

    private void search(Path folder) {
        boolean isModule = Files.exists(folder.resolve("pom.xml"));
        for (Path entry : Folders.entries(folder)) {
            try {
                if (!(isModule && entry.endsWith("src")) && !ProblemSigns.isBuildDirectory(entry)) {
                    visit(entry);
                }
            } catch (JudgeException e) {
                folders.put(Names.below(directory, entry), entry);
                faults.put(Names.below(directory, entry), e);
            }
        }
        CphProblem.in(folder).forEach(this::addAlone);
        ProblemSigns.conflictIn(folder).ifPresent(fault -> {
            String name = folder.equals(directory) ? Folders.name(folder) : Names.below(directory, folder);
            // It has no folder, so that the files of the problems in it are not taken for its own.
            folders.putIfAbsent(name, folder.resolve(".absent"));
            faults.put(name, fault);
        });
    }

    /** Where cph keeps cases for one source in it, they are the problem's too. */
    private void addProblem(String name, Path folder) {
        folders.put(name, folder);
        List<CphProblem> kept = CphProblem.in(folder);
        if (kept.size() == 1) {
            cphProblems.put(name, kept.get(0));
        } else {
            kept.forEach(this::addAlone);
        }
    }

    /** Each source of such a folder solves another problem. */
    private void addAlone(CphProblem problem) {
        String name = Names.below(directory, problem.source());
        folders.put(name, problem.ownFolder());
        cphProblems.put(name, problem);
        outsideSources.put(name, new TreeMap<>(Map.of(Folders.name(problem.source()), problem.source())));
        warnings.remove(strayWarning(problem.source()));
    }

    private void visit(Path entry) {
        // DOMjudge lists a contest's problems in a file of this name.
        if (!Folders.name(entry).equals("problems.yaml")) {
            new FolderCheck(directory, warnings).check(entry, List.of("judge"));
        }
        if (!Files.isDirectory(entry)) {
            if ((SourceNames.looksLikeSource(entry) && !source.leavesOut(entry))
                    || CaseReader.looksLikeCaseFile(entry)) {
                warnings.add(strayWarning(entry));
            } else if (Folders.extension(entry).matches("kpp|zip")) {
                String command = source.frontEnd().command(Goal.NEW, Map.of(Option.FROM, Names.ofFile(entry)));
                warnings.add(Diagnostic.warning(
                        Names.below(directory, entry) + " is not judged: it is packed", "import it with " + command));
            }

        } else if (ProblemSigns.isProblem(Folders.requireUsable(entry), false)) {
            addProblem(Names.below(directory, entry), entry);
        } else {
            search(entry);
        }
    }

    /** Returns the problems, then the names that only outside sources give. */
    public List<String> names() {
        Stream<String> names = Stream.concat(folders.keySet().stream(), outsideSources.keySet().stream());
        return names.distinct().toList();
    }

    /** Returns the problems that a file lies in, or solves from elsewhere. */
    public List<String> problemsOf(Path file) {
        return names().stream()
                .filter(name -> (folders.containsKey(name) && file.startsWith(folders.get(name)))
                        || outsideSources.getOrDefault(name, Map.of()).containsValue(file))
                .toList();
    }

    public List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }

    /** Reads one of the problems, and throws {@link JudgeException} if its folder is at fault. */
    public Problem read(String name) {
        Problem problem = readUnfinished(name);
        if (problem.cases().isEmpty() && !outsideSources.containsKey(name)) {
            String remedy = "add an input named 1.in and its answer 1.ans, here or in data/secret, or run ";
            throw new JudgeException("has no cases", ui -> remedy + ui.name(Goal.ADD)).at(problem.folder());
        }
        return problem;
    }

    /** Like {@link #read}, for a problem that need not have a case yet. */
    public Problem readUnfinished(String name) {
        if (faults.containsKey(name)) {
            throw faults.get(name);
        }
        // A name that only outside sources give must not pick up a folder that is no problem.
        Path folder = folders.getOrDefault(name, directory.resolve(".absent"));
        Map<String, Path> outside = outsideSources.getOrDefault(name, Map.of());
        try {
            List<Yaml> settings = new ArrayList<>(sharedSettings);
            List<CaseFiles> cases = List.of();
            CphProblem cph = cphProblems.get(name);
            if (cph != null) {
                CompanionFile kept = cph.read();
                settings.add(CphProblem.settingsOf(kept));
                cases = new ArrayList<>(CphProblem.casesOf(kept, freePaths.get()));
                if (folder.equals(cph.ownFolder())) {
                    settings.addAll(cph.settingsBeside(directory));
                } else {
                    cases.addAll(cph.addedCases());
                }
            }
            return new ProblemReader(folder, source, helpers, new ArrayList<>())
                    .read(name, settings, outside, sharedClasses, cases);
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw JudgeException.of(e).at(folder);
        }
    }

    /** Reads a folder as one of the directory's problems, wherever it lies. It need not have a case. */
    public static Problem readAlone(ProblemSource source, Path folder) {
        List<Yaml> shared = List.of(Yaml.read(source.directory().resolve(ProblemReader.JUDGE_YAML)));
        return new ProblemReader(folder, source, new Helpers(), new ArrayList<>())
                .read(Folders.name(folder), shared, Map.of(), Map.of(), List.of());
    }

    /** Returns the problems' names, or none if the directory cannot be read yet. */
    public static List<String> namesIn(ProblemSource source) {
        try {
            return new ProblemFolders(source, source::directory).names();
        } catch (JudgeException noneYet) {
            return List.of();
        }
    }

    public boolean hasFolder(String name) {
        return folders.containsKey(name);
    }
}
