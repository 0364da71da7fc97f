package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.report.Document.Appendix;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The tables of verdicts on a page, in which each failure links to its reason. */
record VerdictMatrix(List<ProblemResult> problems) {
    private static final int MAX_FEW_PROBLEMS = 5;
    private static final int MAX_FEW_SOLUTIONS = 10;

    private static final String LEGEND = "Each failure leads to its reason.";
    private static final String UNEXPECTED = " One with \"!\" was not expected.";

    /** Takes the index of a problem, and then perhaps those of a solution and a case. */
    static String idOf(int... indexes) {
        return "at-" + StringUtils.join(indexes, '-');
    }

    static String idOfNotJudged(int problem, int index) {
        return idOf(problem) + "-not-" + index;
    }

    static String idOfRow(int problem, int solution) {
        return idOf(problem, solution) + "-row";
    }

    static String linkTo(int problem, int index, SolutionResult solution) {
        return hasReason(solution) ? idOf(problem, index) : idOfRow(problem, index);
    }

    private static String legendFor(List<ProblemResult> some) {
        boolean allPass = some.stream()
                .allMatch(problem ->
                        problem.error() == null && problem.solutions().stream().allMatch(SolutionResult::ok));
        return allPass ? LEGEND : LEGEND + UNEXPECTED;
    }

    /** Returns the indexes of a problem's solutions, with student-2 before student-10. */
    static List<Integer> inOrder(ProblemResult problem) {
        Stream<Integer> indexes = IntStream.range(0, problem.solutions().size()).boxed();
        return (problem.submissions().isEmpty()
                        ? indexes
                        : indexes.sorted(Comparator.comparing(
                                i -> problem.solutions().get(i).name(), Names.IN_NATURAL_ORDER)))
                .toList();
    }

    /** Tells whether a solution has a failure of its own on the page. */
    static boolean hasReason(SolutionResult solution) {
        return !solution.ok() || (solution.verdict() != null && solution.verdict() != Verdict.AC);
    }

    /** Returns the run that the solution's message is about. There is none for a compile error, or a verdict that never came. */
    static Optional<CaseResult> decisiveRun(SolutionResult solution) {
        List<CaseResult> failed = solution.ok() ? solution.cases() : solution.unexpectedCases();
        return failed.stream()
                .filter(run -> run.failed() && run.verdict() == solution.verdict())
                .findFirst();
    }

    long solutionCount() {
        return problems.stream()
                .flatMap(problem -> problem.solutions().stream())
                .filter(solution -> !solution.onlyCompiled())
                .count();
    }

    /** A page of many problems or solutions opens with this. */
    Optional<Block> overview() {
        if (problems.size() <= MAX_FEW_PROBLEMS && solutionCount() <= MAX_FEW_SOLUTIONS) {
            return Optional.empty();
        }
        return Optional.of(new Appendix(
                "Verdicts",
                legendFor(problems),
                true,
                List.of(problems.size() == 1 ? solutionsByCase(0, "grid matrix") : ofAllProblems())));
    }

    /** Returns every run of a problem, unless an overview has them. */
    Optional<Block> gridOf(int problem, boolean hasOverview) {
        List<SolutionResult> solutions = problems.get(problem).solutions();
        int cases = solutions.isEmpty() ? 0 : solutions.get(0).cases().size();
        if (cases == 0 || (hasOverview && problems.size() == 1)) {
            return Optional.empty();
        }
        Table grid = solutions.size() > Math.max(MAX_FEW_SOLUTIONS, cases)
                ? solutionsByCase(problem, "grid")
                : casesBySolution(problem);
        return Optional.of(new Appendix(
                Quantities.count(cases, "case"),
                "Bars show CPU time against the limit. " + legendFor(List.of(problems.get(problem))),
                true,
                List.of(grid)));
    }

    private Table casesBySolution(int problem) {
        List<SolutionResult> solutions = problems.get(problem).solutions();
        List<Row> rows = new ArrayList<>();
        List<Integer> order = inOrder(problems.get(problem));
        for (CaseResult test : solutions.get(0).cases()) {
            rows.add(row(test.name(), order.stream().map(i -> List.of(ofRun(problem, i, rows.size())))));
        }
        return table("grid", "Case", order.stream().map(i -> solutions.get(i).name()), rows);
    }

    private Table solutionsByCase(int problem, String style) {
        List<SolutionResult> solutions = problems.get(problem).solutions();
        List<Row> rows = new ArrayList<>();
        for (int index : inOrder(problems.get(problem))) {
            SolutionResult solution = solutions.get(index);
            Stream<Value> runs = IntStream.range(0, solution.cases().size()).mapToObj(i -> ofRun(problem, index, i));
            rows.add(row(
                    solution.name(),
                    Stream.concat(Stream.of(ofSolution(problem, index, "")), runs)
                            .map(List::of)));
        }
        return table(
                style,
                "Solution",
                Stream.concat(
                        Stream.of("Verdict"), solutions.get(0).cases().stream().map(CaseResult::name)),
                rows);
    }

    /** The failing problems come first. */
    private Table ofAllProblems() {
        List<Row> byProblem = new ArrayList<>();
        for (int column = 0; column < problems.size(); column++) {
            List<SolutionResult> solutions = problems.get(column).solutions();
            List<Value> verdicts = new ArrayList<>(ofError(column));
            for (int i = 0; i < solutions.size(); i++) {
                if (!solutions.get(i).onlyCompiled()) {
                    verdicts.add(ofSolution(column, i, solutions.get(i).name()));
                }
            }
            if (!verdicts.isEmpty()) {
                byProblem.add(row(problems.get(column).name(), Stream.of(verdicts)));
            }
        }
        byProblem.sort(
                Comparator.comparing(row -> row.cells().get(1).stream().noneMatch(value -> value.tone() == Tone.BAD)));
        return table("grid matrix", "Problem", Stream.of("Solutions"), byProblem);
    }

    private static Table table(String style, String corner, Stream<String> columns, List<Row> rows) {
        return new Table(style, Stream.concat(Stream.of(corner), columns).toList(), Set.of(), true, rows);
    }

    private static Row row(String name, Stream<List<Value>> cells) {
        return new Row(
                "",
                Tone.NONE,
                Stream.concat(Stream.of(List.of(Value.of(name))), cells).toList());
    }

    private List<Value> ofError(int problem) {
        Diagnostic error = problems.get(problem).error();
        return error == null
                ? List.of()
                : List.of(new Value("JE!", Tone.BAD, "", idOf(problem), error.summary(), null));
    }

    private Value ofSolution(int problem, int index, String aside) {
        SolutionResult solution = problems.get(problem).solutions().get(index);
        String score = solution.score() == null ? "" : " " + Quantities.points(solution.score());
        String text = Objects.toString(solution.verdict(), "-") + (solution.ok() ? "" : "!") + score;
        String hint = solution.casesPassed() + "/" + solution.casesRun().size() + " passed. "
                + ProgramOutput.firstLine(solution.message());
        String link = linkTo(problem, index, solution);
        return new Value(text, Tone.of(solution.verdict(), solution.ok()), aside, link, hint.strip(), null);
    }

    private Value ofRun(int problem, int index, int test) {
        SolutionResult solution = problems.get(problem).solutions().get(index);
        CaseResult run = solution.cases().get(test);
        boolean hasOwn = run.failed() && !decisiveRun(solution).equals(Optional.of(run));
        String peak = run.peakKiB() == null ? "" : Quantities.mebibytes(run.peakKiB()) + " ";
        return new Value(
                Objects.toString(run.verdict(), "-") + (solution.isUnexpected(run) ? "!" : ""),
                Tone.of(run.verdict(), !solution.isUnexpected(run)),
                run.cpuMillis() == null ? "" : Quantities.millisAsSeconds(run.cpuMillisOrZero()),
                hasOwn ? idOf(problem, index, test) : run.failed() ? idOf(problem, index) : "",
                (peak + (run.reused() ? "(reused) " : "") + ProgramOutput.firstLine(run.message())).strip(),
                run.cpuMillisOrZero() / solution.limits().cpuMillis());
    }
}
