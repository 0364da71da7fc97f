package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the files of a problem that are no case, program, setting or statement: a dictionary, say, or a table. */
public final class DataFiles {
    private static final int MAX_DEPTH = 20;
    // Anywhere: hidden files, the judge's settings, the files of cases, and logs, which change all the time.
    private static final Pattern NO_DATA = Pattern.compile(
            "(?s)\\..*|(problem|judge|test_group|testdata)\\.yaml|.*\\.(in|ans|hint|desc|interaction|files|log)");
    private static final Pattern NO_DATA_AT_THE_TOP =
            Pattern.compile("(?s)submissions|generators|solution|(problem_)?statement|(in)?valid_(in|out)puts?");

    private DataFiles() {}

    public static List<Path> of(Problem problem, Predicate<Path> isOutput) {
        Set<Path> others = new HashSet<>();
        problem.cases()
                .forEach(test -> others.addAll(List.of(
                        test.input(),
                        test.answer(),
                        test.input().resolveSibling(FilenameUtils.getName(test.name()) + ".yaml"))));
        Stream.concat(
                        problem.solutions().stream().map(Solution::code),
                        problem.auxiliaries().map(AuxiliaryProgram::code))
                .forEach(code -> {
                    if (code instanceof Code.Sources sources) {
                        others.addAll(sources.files().values());
                        others.addAll(sources.helpers().values());
                    }
                });
        Predicate<Path> isLeftOut = entry -> {
            String name = "" + entry.getFileName();
            return others.contains(entry)
                    || NO_DATA.matcher(name).matches()
                    || Names.isLitter(name)
                    || (problem.folder().equals(entry.getParent())
                            && (NO_DATA_AT_THE_TOP.matcher(name).matches() || SourceNames.looksLikeSource(entry)))
                    || (Files.isDirectory(entry) && isOutput.test(entry));
        };
        return below(problem.folder(), isLeftOut, MAX_DEPTH).toList();
    }

    private static Stream<Path> below(Path folder, Predicate<Path> isLeftOut, int depth) {
        return Stream.ofNullable(depth == 0 ? null : folder.toFile().list())
                .flatMap(Stream::of)
                .sorted()
                .map(folder::resolve)
                .filter(isLeftOut.negate())
                .flatMap(entry -> Files.isRegularFile(entry) ? Stream.of(entry) : below(entry, isLeftOut, depth - 1));
    }
}
