package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the cases that lie in a problem's folder otherwise than as {@code NAME.in} beside {@code NAME.ans} or {@code NAME.out}. */
public final class OtherLayouts {
    /** The names of folders that are there to hold a problem's cases. */
    public static final String CASE_FOLDERS =
            "(?i:tests?|(test[-_ ]?)?(cases?|data)|samples?|examples?|" + CaseFileName.ROLE + ")";

    // Polygon keeps the tests of its checker and the examples of its statements in the same form as cases.
    private static final Pattern NO_CASES = Pattern.compile("(?s)(submissions|files|statements|statement-sections|"
            + FolderCheck.OTHER_FOLDERS + "|data/((in)?valid_\\w+|testing_tool_test)|.*\\.files)/.*");
    // People redirect a program from and to such files, as with input.txt and output.txt.
    private static final Pattern SCRATCH = Pattern.compile("(?is)(?!(.*/)?" + CASE_FOLDERS
            + "/|.*(sample|example)[^/]*$)(.*/)?([^\\d/]*[-_ ])?(" + CaseFileName.ROLE + ")(\\.txt)?");

    private OtherLayouts() {}

    /** Throws {@link JudgeException} if files pair in two ways, or an input among such cases has no answer. */
    static List<CaseFiles> in(Path folder) {
        Set<String> paths = pathsOf(folder, Folders.entries(folder));
        Set<String> usual = paths.stream()
                .filter(path -> path.endsWith(".in"))
                .map(FilenameUtils::removeExtension)
                .filter(stem -> paths.contains(stem + ".ans") || paths.contains(stem + ".out"))
                .collect(Collectors.toSet());
        requireOneAnswerEach(folder, paths, usual);
        // Beside usual cases, such files are as likely what a program has read and printed. Only .txt may have been
        // added unseen.
        Set<String> usualFolders = usual.stream().map(FilenameUtils::getPath).collect(Collectors.toSet());
        paths.removeIf(path -> startsWithOneOf(usual, path)
                || (usualFolders.contains(FilenameUtils.getPath(path))
                        && !path.matches("(?is).*\\.(in|ans|out)(\\.txt)?")));
        List<CasePair> pairs = new ArrayList<>(CasePair.among(paths));
        Set<String> foldersInUse = pairs.stream()
                .filter(CasePair::hasAnswer)
                .flatMap(pair -> Stream.of(pair.input(), pair.answer()))
                .map(FilenameUtils::getPath)
                .collect(Collectors.toSet());
        pairs.removeIf(pair -> !foldersInUse.contains(FilenameUtils.getPath(pair.input())));
        pairs.forEach(pair -> pair.requireOneOfEach(folder));
        Set<String> keys = pairs.stream().map(CasePair::key).collect(Collectors.toSet());
        pairs.forEach(pair -> paths.remove(pair.answer()));
        for (String path : new TreeSet<>(paths)) {
            boolean isOrphan = foldersInUse.contains(FilenameUtils.getPath(path))
                    && CaseFileName.of(path)
                            .filter(name ->
                                    !name.isInput() && name.key().matches(".*\\d\\w?") && !keys.contains(name.key()))
                            .isPresent();
            if (isOrphan) {
                throw new JudgeException(path + " has no input", "add it, or remove the answer").at(folder);
            }
        }
        return pairs.stream()
                .map(pair -> new CaseFiles(nameOf(pair), folder.resolve(pair.input()), folder.resolve(pair.answer())))
                .toList();
    }

    /** With in/1.in and out/1.out, an in/1.out is a second answer. */
    private static void requireOneAnswerEach(Path folder, Set<String> paths, Set<String> usual) {
        for (String stem : usual) {
            String other = stem.replaceFirst("(?<![^/])in(puts?)?/(?=[^/]*$)", "out$1/") + ".out";
            if (!other.equals(stem + ".out") && paths.contains(other) && paths.contains(stem + ".out")) {
                new CasePair(stem, List.of(stem + ".in"), List.of(stem + ".out", other)).requireOneOfEach(folder);
            }
        }
    }

    /** Tells whether some entries of a folder hold a case, in any layout. */
    public static boolean haveACase(Path folder, List<Path> entries) {
        return CasePair.among(pathsOf(folder, entries)).stream().anyMatch(CasePair::hasAnswer);
    }

    private static Set<String> pathsOf(Path folder, List<Path> entries) {
        return entries.stream()
                .filter(entry -> !NO_CASES.matcher(Folders.name(entry) + "/").matches()
                        && Folders.fault(entry).isEmpty())
                .flatMap(entry -> Files.isDirectory(entry) ? Folders.strayFiles(entry).stream() : Stream.of(entry))
                .filter(file -> !Names.isLitter(Folders.name(file))
                        || Folders.name(file).matches("\\d+"))
                .map(file -> Names.below(folder, file))
                .filter(path -> !NO_CASES.matcher(path).matches()
                        && !SCRATCH.matcher(path).matches())
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** A file such as 1.in.download belongs to the case 1. */
    private static boolean startsWithOneOf(Set<String> stems, String path) {
        return IntStream.range(0, path.length())
                .anyMatch(end -> path.charAt(end) == '.' && stems.contains(path.substring(0, end)));
    }

    private static String nameOf(CasePair pair) {
        String name = pair.key().replaceFirst("^data/", "");
        return CasePair.marksSample(name) ? "sample/" + name.replaceFirst("^samples?/", "") : name;
    }
}
