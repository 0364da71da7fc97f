package io.gridjudge.judge.sandbox;

import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.problem.Problem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Finds the files that a problem gives a solution by naming them in its arguments. */
record GivenFiles(PrivateFolders privateFolders, Problem problem) {
    // Version control, the judge's own reports and cache, solutions and their description, and what belongs to cases.
    private static final Pattern NEVER_GIVEN = Pattern.compile(
            "\\..*|judge-.*|submissions|solution|(in)?valid_(in|out)puts?|.*\\.(out|hint|desc|interaction)");

    /** A folder of the problem or the build is given without the cases and solutions in it. */
    List<Path> namedIn(List<String> arguments) {
        List<Path> given = new ArrayList<>();
        for (Path path : NamedPaths.in(arguments)) {
            if (Files.isDirectory(path) && isProblemsOrBuilds(PrivateFolders.real(path))) {
                addContents(path, secrets(), given);
            } else if (!privateFolders.oneLiesIn(path)) {
                given.add(path);
            }
        }
        return given;
    }

    private boolean isProblemsOrBuilds(Path folder) {
        boolean holdsJudgesFiles =
                ArrayUtils.isNotEmpty(folder.toFile().list((parent, name) -> name.startsWith("judge-")));
        return folder.startsWith(PrivateFolders.real(problem.folder()))
                || (holdsJudgesFiles && !privateFolders.all().contains(folder));
    }

    private List<Path> secrets() {
        Stream<Path> cases = problem.cases().stream().flatMap(test -> Stream.of(test.input(), test.answer()));
        return Stream.concat(cases, SubmittedCode.locationsIn(problem))
                .map(PrivateFolders::real)
                .toList();
    }

    private void addContents(Path folder, List<Path> secrets, List<Path> given) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Path entry = file.toPath();
            Path real = PrivateFolders.real(entry);
            if (NEVER_GIVEN.matcher(file.getName()).matches()
                    || privateFolders.oneLiesIn(real)
                    || ProblemFolders.looksLikeSource(entry)
                    || secrets.contains(real)) {
                continue;
            }
            if (secrets.stream().noneMatch(secret -> secret.startsWith(real))) {
                given.add(entry);
            } else if (!Files.isSymbolicLink(entry)) {
                addContents(entry, secrets, given);
            }
        }
    }
}
