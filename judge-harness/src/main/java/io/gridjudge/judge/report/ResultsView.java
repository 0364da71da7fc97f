package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results as the page shows them. The CSS classes are good, bad, expected and none. */
record ResultsView(FrontEnd frontEnd) {
    private static final int MAX_UNFOLDED = 5; // With more problems than this, those that pass start folded.
    private static final int MAX_LINKS = 30;
    // With more solutions than this, and than cases, the grid gives each solution a row in place of a column.
    private static final int MAX_COLUMNS = 10;
    // Where a long name may be wrapped.
    private static final Pattern WORD_START = Pattern.compile("(?<=[/_])|(?=\\.)|(?<=\\p{Ll})(?=\\p{Lu})");

    View of(Results results) {
        List<View> problems = new ArrayList<>();
        boolean unfolded = results.problems().size() <= MAX_UNFOLDED;
        VerdictMatrix matrix = new VerdictMatrix(results.problems());
        results.problems()
                .forEach(problem ->
                        problems.add(problem(idOf(problems.size()), problem, unfolded, !matrix.showsCases())));
        Stream<View> failing = problems.stream().filter(ResultsView::isBad).limit(problems.size() > 1 ? MAX_LINKS : 0);
        return new View()
                .with("cssClass", results.passed() ? "good" : "bad")
                .with("headline", ResultTexts.headline(results))
                .with("tally", ResultTexts.tally(results))
                .with("warnings", ResultTexts.warnings(results))
                .with("matrix", matrix.isWanted() ? matrix.view() : null)
                .with("failing", failing.toList())
                .with("problems", problems);
    }

    static String idOf(int problemIndex) {
        return "p" + problemIndex;
    }

    static boolean isBad(View view) {
        return "bad".equals(view.get("cssClass"));
    }

    private View problem(String id, ProblemResult problem, boolean unfolded, boolean withGrid) {
        List<SolutionResult> solutions = problem.solutions();
        long unmet = solutions.stream().filter(solution -> !solution.ok()).count();
        boolean failed = unmet > 0 || problem.error() != null;
        boolean judged = solutions.stream().anyMatch(solution -> solution.verdict() != null);
        String status = failed ? unmet + " failed" : judged ? "passed" : "not judged";
        List<View> failures = new ArrayList<>();
        for (int i = 0; i < solutions.size(); i++) {
            failures.addAll(failures(id + "s" + i, problem.name(), solutions.get(i)));
        }
        Map<Boolean, List<View>> byClass = failures.stream().collect(Collectors.partitioningBy(ResultsView::isBad));
        return new View()
                .with("id", id)
                .with("name", problem.name())
                .with("cssClass", failed ? "bad" : judged ? "good" : "none")
                .with("status", problem.error() != null ? "could not be judged" : status)
                .with("limits", ResultTexts.limits(problem))
                .with("open", failed || unfolded)
                .withLines("error", problem.error())
                .with("hasScores", problem.scoring() != null)
                .with("solutions", solutions.stream().map(ResultsView::row).toList())
                .with("failures", byClass.get(true))
                .with("expectedFailures", byClass.get(false))
                .with(
                        "grid",
                        !withGrid
                                        || solutions.isEmpty()
                                        || solutions.get(0).cases().isEmpty()
                                ? null
                                : grid(id, solutions))
                .with("warnings", ResultTexts.warnings(problem));
    }

    static String cssClass(@Nullable Verdict verdict, boolean ok) {
        return !ok ? "bad" : verdict == null ? "none" : verdict == Verdict.AC ? "good" : "expected";
    }

    private static View row(SolutionResult solution) {
        double millis = solution.slowestCase().map(CaseResult::cpuMillisOrZero).orElse(0.0);
        double peak = solution.worstPeakKiB().map(Long::doubleValue).orElse(0.0);
        return new View()
                .with("name", solution.name())
                .with("verdict", Objects.toString(solution.verdict(), "-"))
                .with("cssClass", cssClass(solution.verdict(), solution.ok()))
                .with("passed", ResultTexts.passed(solution))
                .with("score", ResultTexts.score(solution))
                .with("remark", ResultTexts.remark(solution))
                .with("time", bar(millis / solution.limits().cpuMillis()).with("text", ResultTexts.time(solution)))
                .with("memory", bar(peak / solution.limits().memoryKiB()).with("text", ResultTexts.memory(solution)));
    }

    private static View bar(double shareOfLimit) {
        String cssClass = shareOfLimit > 1 ? "bad" : shareOfLimit > 0.5 ? "expected" : "good";
        return new View().with("cssClass", cssClass).with("percent", Math.round(100 * Math.min(shareOfLimit, 1)));
    }

    private List<View> failures(String id, String problem, SolutionResult solution) {
        List<View> views = new ArrayList<>();
        String name = solution.name();
        boolean oneIsOpen = failsAsAWhole(solution) && !solution.ok();
        if (failsAsAWhole(solution)) {
            CaseResult whole = CaseResults.unmeasured("", solution.verdict(), solution.message());
            String cssClass = cssClass(solution.verdict(), solution.ok());
            views.add(new FailureView(name, whole)
                    .of(id, cssClass, oneIsOpen, ResultTexts.rerun(frontEnd, problem, name, "")));
        }
        for (int i = 0; i < solution.cases().size(); i++) {
            CaseResult run = solution.cases().get(i);
            boolean bad = solution.isUnexpected(run);
            if (run.evidence() != null) {
                String command = ResultTexts.rerun(frontEnd, problem, name, run.name());
                views.add(new FailureView(name, run)
                        .of(id + "c" + i, bad ? "bad" : "expected", bad && !oneIsOpen, command));
                oneIsOpen |= bad;
            }
        }
        return views;
    }

    /** Tells whether the reason lies in no single case's evidence, as for a compile error. */
    private static boolean failsAsAWhole(SolutionResult solution) {
        boolean neverRan = solution.casesRun().isEmpty() && solution.verdict() != null;
        return neverRan
                || (!solution.ok() && solution.unexpectedCases().stream().allMatch(run -> run.evidence() == null));
    }

    /** Returns the id of the failure that decides a solution's verdict. */
    static Optional<String> firstFailure(String id, SolutionResult solution) {
        List<CaseResult> cases = solution.cases();
        Stream<Integer> shown = IntStream.range(0, cases.size())
                .filter(i -> cases.get(i).evidence() != null)
                .boxed();
        return failsAsAWhole(solution)
                ? Optional.of(id)
                : shown.min(Comparator.comparing(i -> !solution.isUnexpected(cases.get(i))))
                        .map(i -> id + "c" + i);
    }

    private static View grid(String id, List<SolutionResult> solutions) {
        List<String> cases =
                solutions.get(0).cases().stream().map(CaseResult::name).toList();
        List<String> names = solutions.stream().map(SolutionResult::name).toList();
        boolean bySolution = names.size() > Math.max(MAX_COLUMNS, cases.size());
        List<String> across = bySolution ? cases : names;
        List<View> rows = new ArrayList<>();
        for (String name : bySolution ? names : cases) {
            int row = rows.size();
            IntFunction<View> cell = at -> bySolution ? cell(id, solutions, row, at) : cell(id, solutions, at, row);
            List<View> cells = IntStream.range(0, across.size()).mapToObj(cell).toList();
            rows.add(new View().with("name", name).with("cells", cells));
        }
        return new View()
                .with("corner", bySolution ? "Solution" : "Case")
                .with("size", Quantities.count(cases.size(), "case"))
                .with("columns", across.stream().map(ResultsView::words).toList())
                .with("rows", rows);
    }

    private static List<String> words(String name) {
        return List.of(WORD_START.split(ControlChars.escape(name), -1));
    }

    /** The link leads to the details of a failure, or where those are not kept, of the solution's first one. */
    static View cell(String id, List<SolutionResult> solutions, int solutionIndex, int caseIndex) {
        SolutionResult solution = solutions.get(solutionIndex);
        CaseResult run = solution.cases().get(caseIndex);
        String peak = run.peakKiB() == null ? "" : Quantities.mebibytes(run.peakKiB()) + " ";
        String solutionId = id + "s" + solutionIndex;
        String elsewhere = run.failed() ? firstFailure(solutionId, solution).orElse("") : "";
        String hint = peak + (run.reused() ? "(reused) " : "") + ProgramOutput.firstLine(run.message());
        return bar(run.cpuMillisOrZero() / solution.limits().cpuMillis())
                .with("verdict", Objects.toString(run.verdict(), "-") + (solution.isUnexpected(run) ? "!" : ""))
                .with("cssClass", cssClass(run.verdict(), !solution.isUnexpected(run)))
                .with("time", run.cpuMillis() == null ? "" : Quantities.millisAsSeconds(run.cpuMillisOrZero()))
                .with("hint", hint.strip())
                .with("link", run.evidence() == null ? elsewhere : solutionId + "c" + caseIndex);
    }
}
