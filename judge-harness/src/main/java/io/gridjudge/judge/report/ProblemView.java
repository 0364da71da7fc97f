package io.gridjudge.judge.report;

import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One problem's results as the page shows them. */
record ProblemView(
        String id,
        String name,
        String cssClass,
        String status,
        String limits,
        boolean open,
        String error,
        boolean hasScores,
        List<Row> solutions,
        List<FailureView> failures,
        List<FailureView> expectedFailures,
        @Nullable Grid grid,
        List<String> warnings) {
    /** With more solutions than this, and than cases, the grid gives each solution a row in place of a column. */
    private static final int MAX_COLUMNS = 10;

    /** Where a long name may be wrapped. */
    private static final Pattern WORD_START = Pattern.compile("(?<=[/_])|(?=\\.)|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A figure drawn against its limit. */
    record Bar(String text, long percent, String cssClass) {
        static Bar of(String text, double value, double limit) {
            return new Bar(
                    text,
                    Math.round(Math.min(100, 100 * value / limit)),
                    value > limit ? "bad" : value > limit / 2 ? "expected" : "good");
        }
    }

    record Row(
            String name,
            String verdict,
            String cssClass,
            String passed,
            String score,
            Bar time,
            Bar memory,
            String remark) {}

    record Grid(String corner, String size, List<List<String>> columns, List<GridRow> rows) {}

    record GridRow(String name, List<Cell> cells) {}

    /** The link leads to the details of a failure, if they are kept. */
    record Cell(String verdict, String cssClass, String time, long percent, String hint, String link) {}

    static ProblemView of(String id, ProblemResult problem, boolean unfolded, RerunCommand rerun) {
        List<SolutionResult> solutions = problem.solutions();
        long unmet = solutions.stream().filter(solution -> !solution.ok()).count();
        boolean failed = unmet > 0 || problem.error() != null;
        boolean judged = solutions.stream().anyMatch(solution -> solution.verdict() != null);
        String status = problem.error() != null
                ? "could not be judged"
                : failed ? unmet + " failed" : judged ? "passed" : "not judged";
        List<FailureView> failures = IntStream.range(0, solutions.size())
                .boxed()
                .flatMap(i -> failures(id + "s" + i, problem.name(), solutions.get(i), rerun))
                .toList();
        return new ProblemView(
                id,
                ControlChars.escape(problem.name()),
                failed ? "bad" : judged ? "good" : "none",
                status,
                ControlChars.escape(ResultTexts.limits(problem)),
                failed || unfolded,
                ControlChars.escapeLines(Objects.requireNonNullElse(problem.error(), "")),
                problem.scoring() != null,
                solutions.stream().map(ProblemView::row).toList(),
                failures.stream().filter(FailureView::isUnexpected).toList(),
                failures.stream().filter(view -> !view.isUnexpected()).toList(),
                grid(id, solutions),
                Stream.concat(ResultTexts.notJudged(problem).stream(), ResultTexts.warnings(problem).stream())
                        .map(ControlChars::escape)
                        .toList());
    }

    private static String cssClass(@Nullable Verdict verdict, boolean ok) {
        return !ok ? "bad" : verdict == null ? "none" : verdict == Verdict.AC ? "good" : "expected";
    }

    private static Row row(SolutionResult solution) {
        AppliedLimits limits = solution.limits();
        return new Row(
                ControlChars.escape(solution.name()),
                ResultTexts.verdict(solution),
                cssClass(solution.verdict(), solution.ok()),
                ResultTexts.passed(solution),
                ResultTexts.score(solution),
                Bar.of(
                        ResultTexts.time(solution),
                        solution.slowestCase().map(CaseResult::cpuMillisOrZero).orElse(0.0),
                        (double) limits.cpuMillis()),
                Bar.of(
                        ResultTexts.memory(solution),
                        solution.worstPeakKiB().orElse(0L).doubleValue(),
                        (double) limits.memoryKiB()),
                ResultTexts.remark(solution));
    }

    private static boolean hasDetails(CaseResult run) {
        return run.evidence() != null;
    }

    private static Stream<FailureView> failures(
            String id, String problem, SolutionResult solution, RerunCommand rerun) {
        List<FailureView> views = new ArrayList<>();
        boolean noCaseTells = solution.ok()
                ? solution.casesRun().isEmpty() && solution.verdict() != null
                : solution.unexpectedCases().stream().noneMatch(ProblemView::hasDetails);
        if (noCaseTells) {
            views.add(new FailureView(
                    id,
                    ControlChars.escape(solution.name() + ": " + ResultTexts.verdict(solution)),
                    cssClass(solution.verdict(), solution.ok()),
                    ControlChars.escapeLines(solution.message()),
                    !solution.ok(),
                    List.of(),
                    ControlChars.escape(rerun.of(problem, solution.name(), null))));
        }
        for (int i = 0; i < solution.cases().size(); i++) {
            CaseResult run = solution.cases().get(i);
            if (hasDetails(run)) {
                boolean open = solution.isUnexpected(run) && views.stream().noneMatch(FailureView::open);
                views.add(FailureView.of(
                        id + "c" + i,
                        solution.name(),
                        run,
                        !solution.isUnexpected(run),
                        open,
                        rerun.of(problem, solution.name(), run.name())));
            }
        }
        return views.stream();
    }

    private static @Nullable Grid grid(String id, List<SolutionResult> solutions) {
        if (solutions.isEmpty() || solutions.get(0).cases().isEmpty()) {
            return null;
        }
        List<String> cases = solutions.get(0).cases().stream()
                .map(run -> ControlChars.escape(run.name()))
                .toList();
        List<String> names = solutions.stream()
                .map(solution -> ControlChars.escape(solution.name()))
                .toList();
        boolean bySolution = names.size() > Math.max(MAX_COLUMNS, cases.size());
        List<String> down = bySolution ? names : cases;
        List<String> across = bySolution ? cases : names;
        List<GridRow> rows = IntStream.range(0, down.size())
                .mapToObj(row -> new GridRow(
                        down.get(row),
                        IntStream.range(0, across.size())
                                .mapToObj(column -> bySolution
                                        ? cell(id, solutions, row, column)
                                        : cell(id, solutions, column, row))
                                .toList()))
                .toList();
        return new Grid(
                bySolution ? "Solution" : "Case",
                Quantities.count(cases.size(), "case"),
                across.stream().map(name -> List.of(WORD_START.split(name, -1))).toList(),
                rows);
    }

    private static Cell cell(String id, List<SolutionResult> solutions, int solutionIndex, int caseIndex) {
        SolutionResult solution = solutions.get(solutionIndex);
        CaseResult run = solution.cases().get(caseIndex);
        Long peak = run.peakKiB();
        String hint = (peak == null ? "" : Quantities.mebibytes(peak) + " ")
                + (run.reused() ? "(reused) " : "")
                + ProgramOutput.firstLine(run.message());
        return new Cell(
                Objects.toString(run.verdict(), "-") + (solution.isUnexpected(run) ? "!" : ""),
                cssClass(run.verdict(), !solution.isUnexpected(run)),
                run.cpuMillis() == null ? "" : Quantities.millisAsSeconds(run.cpuMillisOrZero()),
                Bar.of("", run.cpuMillisOrZero(), (double) solution.limits().cpuMillis())
                        .percent(),
                ControlChars.escape(hint.strip()),
                hasDetails(run) ? id + "s" + solutionIndex + "c" + caseIndex : "");
    }
}
