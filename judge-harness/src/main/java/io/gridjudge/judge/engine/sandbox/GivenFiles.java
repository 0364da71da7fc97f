package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.OwnFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Decides how much a confined program sees of a path that a problem's settings name: never a case or a solution. */
final class GivenFiles {
    // In the problems directory.
    private static final Pattern SECRET =
            Pattern.compile("(?s)submissions|solution|(in)?valid_(in|out)puts?|.*\\.(ans|interaction)");
    // Version control, the judge's own files, and what may belong to a case: these are shown only where they are named.
    private static final Pattern ONLY_BY_NAME = Pattern.compile("(?s)\\..*|judge-.*|.*\\.(in|out|hint|desc)");

    private final PrivateFolders privateFolders;
    private final Path problemFolder;
    private final Path problemsDirectory;
    private final Set<Path> casesAndSolutions;
    private final Map<Path, List<Path>> known = new ConcurrentHashMap<>();

    GivenFiles(PrivateFolders privateFolders, Path problemsDirectory, Problem problem) {
        this.privateFolders = privateFolders;
        this.problemsDirectory = FileTrees.realPath(problemsDirectory);
        problemFolder = FileTrees.realPath(problem.folder());
        Stream<Path> cases = problem.cases().stream().flatMap(test -> Stream.of(test.input(), test.answer()));
        casesAndSolutions = Stream.concat(cases, SubmittedCode.locationsIn(problem))
                .map(FileTrees::realPath)
                .collect(Collectors.toSet());
    }

    /** A folder that holds a secret is replaced by its other contents. */
    List<Path> visibleOf(Collection<Path> named) {
        return named.stream()
                .flatMap(path -> known.computeIfAbsent(path, this::visibleOf).stream())
                .toList();
    }

    private List<Path> visibleOf(Path path) {
        Path real = FileTrees.realPath(path);
        if (isSecret(real) || (privateFolders.oneLiesIn(real) && !real.equals(problemFolder))) {
            return List.of();
        }
        if (!holdsSecret(real)) {
            return List.of(path);
        }
        return entriesOf(path)
                .filter(entry -> !ONLY_BY_NAME.matcher("" + entry.getFileName()).matches()
                        && !SourceNames.looksLikeSource(entry))
                // Such a link may lead in a circle.
                .filter(entry -> !(Files.isSymbolicLink(entry) && holdsSecret(FileTrees.realPath(entry))))
                .flatMap(entry -> visibleOf(entry).stream())
                .toList();
    }

    private boolean isSecret(Path real) {
        return Stream.iterate(real, Objects::nonNull, Path::getParent)
                .anyMatch(part -> casesAndSolutions.contains(part)
                        || (isAmongProblems(part) && hasSecretName(part))
                        || isOutputOfJudge(part));
    }

    private boolean isAmongProblems(Path real) {
        return Stream.of(problemsDirectory, problemFolder).anyMatch(top -> real.startsWith(top) && !real.equals(top));
    }

    private static boolean hasSecretName(Path path) {
        String name = "" + path.getFileName();
        return SECRET.matcher(name).matches()
                || (name.endsWith(".out")
                        && Files.exists(path.resolveSibling(FilenameUtils.removeExtension(name) + ".in")));
    }

    /** Reports and the cache quote answers. */
    private boolean isOutputOfJudge(Path folder) {
        return !problemFolder.startsWith(folder)
                && !privateFolders.all().contains(folder)
                && (("" + folder.getFileName()).matches("judge-(reports|cache).*")
                        || Files.isDirectory(folder.resolve(OwnFiles.MARKERS)));
    }

    private boolean holdsSecret(Path real) {
        if (!Files.isDirectory(real)) {
            return false;
        }
        if (real.equals(problemFolder) || casesAndSolutions.stream().anyMatch(secret -> secret.startsWith(real))) {
            return true;
        }
        // A toolchain is too large to search, and a build has the judge's folders at its top.
        return isAmongProblems(real)
                ? entriesOf(real)
                        .anyMatch(entry -> isSecret(entry) || (!Files.isSymbolicLink(entry) && holdsSecret(entry)))
                : entriesOf(real).filter(Files::isDirectory).anyMatch(this::isOutputOfJudge);
    }

    private static Stream<Path> entriesOf(Path folder) {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).map(folder::resolve);
    }
}
