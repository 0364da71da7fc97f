package io.gridjudge.judge.format;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.cases.CaseReader;
import io.gridjudge.judge.format.cases.OtherLayouts;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.OwnFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a problem's folder from one that holds problems, only holds cases, or is written by a build. */
public final class ProblemSigns {
    private ProblemSigns() {}

    /** In the problems directory itself, a {@code judge.yaml} only gives defaults. */
    public static boolean isProblem(Path folder, boolean isTop) {
        List<Path> entries = Folders.entries(folder);
        // Settings beside several sources of cph only give defaults.
        boolean takesSettings = CphProblem.in(folder).size() < 2 || Files.isDirectory(folder.resolve("data"));
        return (takesSettings && hasSettings(folder, isTop))
                || hasUsualInput(entries)
                || (hasOtherLayout(folder, entries)
                        && innerProblem(folder, entries).isEmpty());
    }

    /** Returns why a folder that has a solution and cases is no problem, which must not go unseen. */
    static Optional<JudgeException> conflictIn(Path folder) {
        List<Path> entries = Folders.entries(folder);
        return !folder.endsWith("problems") && hasSolution(entries) && hasOtherLayout(folder, entries)
                ? innerProblem(folder, entries)
                        .map(inner -> new JudgeException(
                                        "has a solution and cases, but also holds a problem in " + Folders.name(inner),
                                        "move one of them, or add a problem.yaml here to make it all one problem")
                                .at(folder))
                : Optional.empty();
    }

    private static boolean hasSettings(Path folder, boolean isTop) {
        return Files.isDirectory(folder.resolve("data"))
                || Stream.of(InputSpec.FILE, ProblemReader.PROBLEM_YAML, ProblemReader.JUDGE_YAML)
                        .limit(isTop ? 2 : 3)
                        .anyMatch(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS));
    }

    private static boolean hasUsualInput(List<Path> entries) {
        return entries.stream().anyMatch(CaseReader::isInput);
    }

    private static boolean hasSolution(List<Path> entries) {
        return entries.stream().anyMatch(entry -> SourceNames.looksLikeSource(entry) || entry.endsWith("submissions"));
    }

    private static boolean hasOtherLayout(Path folder, List<Path> entries) {
        boolean hasSolution = hasSolution(entries);
        boolean isDirectory = folder.endsWith("problems");
        List<Path> own = entries.stream()
                .filter(entry -> !Files.isDirectory(entry) || onlyHoldsCases(entry, hasSolution && !isDirectory))
                .toList();
        return (hasSolution || !isDirectory) && OtherLayouts.haveACase(folder, own);
    }

    /** A folder that holds a problem is none itself, whatever files lie beside that. */
    private static Optional<Path> innerProblem(Path folder, List<Path> entries) {
        boolean mayHaveAnyName = hasSolution(entries) && !folder.endsWith("problems");
        return entries.stream()
                .filter(entry ->
                        Files.isDirectory(entry) && !onlyHoldsCases(entry, mayHaveAnyName) && holdsProblem(entry))
                .findFirst();
    }

    /** One that has NAME.in is a problem, unless its name says that it holds cases and it lacks a solution or answers. */
    private static boolean onlyHoldsCases(Path folder, boolean mayHaveAnyName) {
        boolean isNamedSo = Folders.name(folder).matches(OtherLayouts.CASE_FOLDERS);
        if (!(isNamedSo || mayHaveAnyName) || !Files.isReadable(folder) || hasSettings(folder, false)) {
            return false;
        }
        List<Path> entries = Folders.entries(folder);
        return isNamedSo
                ? !(hasUsualInput(entries)
                                && hasSolution(entries)
                                && entries.stream()
                                        .anyMatch(entry ->
                                                Folders.extension(entry).matches("ans|out")))
                        && entries.stream().filter(Files::isDirectory).noneMatch(ProblemSigns::isSolved)
                : !hasUsualInput(entries)
                        && !hasSolution(entries)
                        && entries.stream().noneMatch(Files::isDirectory);
    }

    /** A folder named examples or tests may hold whole problems. */
    private static boolean isSolved(Path folder) {
        return Folders.strayFiles(folder).stream()
                .anyMatch(file ->
                        SourceNames.looksLikeSource(file) || Folders.name(file).matches("(problem|judge)\\.yaml"));
    }

    private static boolean holdsProblem(Path folder) {
        return Files.isDirectory(folder)
                && Files.isReadable(folder)
                && Folders.fault(folder).isEmpty()
                && !Folders.name(folder).matches("submissions|files|statements|" + FolderCheck.OTHER_FOLDERS)
                && (isProblem(folder, false)
                        || hasCphProblems(folder)
                        || Folders.entries(folder).stream().anyMatch(ProblemSigns::holdsProblem));
    }

    public static boolean hasCphProblems(Path folder) {
        return !CphProblem.in(folder).isEmpty();
    }

    /** Tells whether a folder holds a build's output or the judge's reports. */
    public static boolean isOutput(Path folder) {
        return isBuildDirectory(folder)
                || (Files.isDirectory(folder.resolve(OwnFiles.MARKERS)) && !isProblem(folder, false));
    }

    static boolean isBuildDirectory(Path folder) {
        return folder.endsWith("target")
                && (Files.exists(folder.resolveSibling("pom.xml"))
                        || Stream.ofNullable(folder.toFile().list())
                                .flatMap(Stream::of)
                                .anyMatch(name -> name.startsWith("judge-")));
    }

    /** Returns the solved problem whose cases a folder such as tests or data/sample holds; or else the path itself. */
    public static Path ownerOf(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .dropWhile(folder -> Folders.name(folder).matches(OtherLayouts.CASE_FOLDERS + "|secret")
                        && Files.isDirectory(folder)
                        && !isSolved(folder))
                .findFirst()
                .filter(owner -> !owner.equals(path) && hasSolution(Folders.entries(owner)) && isProblem(owner, true))
                .orElse(path);
    }

    /** Returns the name of the problem that a folder is, or lies in. */
    public static Optional<String> holding(Path folder, Path directory) {
        Stream<Path> upwards = Stream.iterate(
                folder,
                above -> above != null && above.startsWith(directory) && !above.equals(directory),
                Path::getParent);
        return upwards.filter(above -> isProblem(above, false))
                .reduce((inner, outer) -> outer)
                .map(problem -> Names.below(directory, problem));
    }
}
