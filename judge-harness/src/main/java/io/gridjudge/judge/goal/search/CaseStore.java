package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.goal.importer.ProblemImporter;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Shortlist;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Saves new cases in a problem's folder: whole, under a free name, and never twice. */
final class CaseStore {
    private static final int MAX_NAMED = 5;
    private final Problem problem;
    private final Map<String, String> namesByInput = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<Path> tidiedFolders = new HashSet<>();
    private final boolean isFlat; // Whether the cases lie in the problem's folder itself.

    CaseStore(Problem problem, WorkDirectory files) throws IOException {
        this.problem = problem;

        isFlat = problem.cases().stream()
                        .anyMatch(test -> test.input().toString().endsWith(".in")
                                && test.input().startsWith(problem.folder()))
                && !Files.exists(problem.folder().resolve("data"));
        for (TestCase test : problem.cases()) {
            names.add(test.name());
            Path clean = CleanText.flaws(test.input()).isEmpty() ? test.input() : files.cleanCopy(test.input());
            namesByInput.putIfAbsent(Digests.of(clean), test.name());
        }
    }

    String chosenName(String given) {
        String name = ProblemImporter.checkedName(Option.CASE_NAME, given).replaceAll("^data/|\\.in$", "");
        String full = name.contains("/") || isFlat ? name : "secret/" + name;
        if (full.matches("(?s)(invalid_(in|out)put|valid_output)s?/.*|.*\\.files/.*|(.*/)?(test_group|testdata)")) {
            String message = "the format keeps \"" + given + "\" for other things";
            throw new JudgeException(Option.CASE_NAME, message, "choose a name such as secret/my-case");
        }
        if (isTaken(full)) {
            throw new JudgeException(Option.CASE_NAME, "there is already a case named " + full, "choose another");
        }
        return full;
    }

    /** Where groups share the points, a case beside them would be worth nothing. */
    void requireScored(String name) {
        ScoreGroup root = problem.data().scoreGroups();
        if (root == null || Names.isBelow(name, "sample")) {
            return;
        }
        Optional<ScoreGroup> own = groupOf(name, root);
        List<String> groups = own.map(ScoreGroup::groups).orElse(List.of(root)).stream()
                .flatMap(ScoreGroup::flattened)
                .filter(group -> group.groups().isEmpty())
                .map(ScoreGroup::name)
                .filter(group -> !group.equals("sample"))
                .toList();
        boolean hasPeers = own.isPresent()
                && problem.cases().stream()
                        .anyMatch(test -> !Names.isBelow(test.name(), "sample")
                                && groupOf(test.name(), root).equals(own));
        if (!groups.isEmpty() && !hasPeers) {
            throw new JudgeException(
                    name + " would count for no points, since it is in none of the groups "
                            + Shortlist.inOneLine(groups, MAX_NAMED),
                    ui -> "name its group, as in " + ui.flag(Option.CASE_NAME) + "=" + groups.get(0) + "/");
        }
    }

    private static Optional<ScoreGroup> groupOf(String name, ScoreGroup root) {
        return root.flattened()
                .filter(group -> Names.isBelow(name, group.name()))
                .reduce((outer, inner) -> inner);
    }

    /** Takes a clean input. */
    Optional<String> caseWith(Path input) {
        return Optional.ofNullable(namesByInput.get(Digests.of(input)));
    }

    String freeName(String wish) {
        String base = "secret/" + wish.replaceAll("^[-.]|[:*?\\\\\\p{Cntrl}]", "_");
        String name = base;
        for (int number = 2; isTaken(name); number++) {
            name = base + "-" + number;
        }
        return name;
    }

    private boolean isTaken(String name) {
        return names.contains(name)
                || Stream.of("in", "ans", "out", "yaml", "files")
                        .anyMatch(extension -> Files.exists(fileOf(name, extension), LinkOption.NOFOLLOW_LINKS));
    }

    private Path fileOf(String name, String extension) {
        return problem.folder().resolve((name.contains("/") ? "data/" : "") + name + "." + extension);
    }

    Path save(TestCase test) throws IOException {
        Path input = fileOf(test.name(), "in");
        Path answer = fileOf(test.name(), "ans");
        if (tidiedFolders.add(input.resolveSibling(""))) {
            TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(input.resolveSibling(""));
        }
        // Both are whole before either has its name.
        AtomicFiles.create(input, hiddenInput -> {
            Files.copy(test.input(), hiddenInput);
            AtomicFiles.create(answer, hiddenAnswer -> Files.copy(test.answer(), hiddenAnswer));
        });
        names.add(test.name());
        namesByInput.put(Digests.of(input), test.name());
        return input;
    }
}
