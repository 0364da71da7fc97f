package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.millisAsSeconds;
import static io.gridjudge.judge.text.Quantities.timeLimit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.check.SolutionVerdict;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.report.Document.Appendix;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.report.Document.Warning;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words the results of judging. */
public record ResultsDocument(Results results, FrontEnd frontEnd) {
    // With more solutions than this, a console shows no tables.
    private static final int MAX_TABLE_ROWS = 30;
    private static final int MAX_OTHER_CASES = 5;

    public Document document() {
        List<Block> blocks = new ArrayList<>();
        VerdictMatrix matrix = new VerdictMatrix(results.problems());
        ClassDocuments students = new ClassDocuments(Gradebook.of(results));
        boolean isClass = !students.book().students().isEmpty();
        Optional<Block> overview = isClass ? Optional.empty() : matrix.overview();
        blocks.addAll(isClass ? students.gradebook() : overview.stream().toList());
        boolean isLarge = matrix.solutionCount() > MAX_TABLE_ROWS;
        for (int i = 0; i < results.problems().size(); i++) {
            ProblemResult problem = results.problems().get(i);
            blocks.add(section(
                    i,
                    problem,
                    isLarge,
                    matrix.gridOf(i, overview.isPresent()),
                    problem.submissions().isEmpty() ? "passed" : students.statusOf(i)));
        }
        results.warnings().forEach(warning -> blocks.add(new Warning(warning)));
        meterNote(results.meter()).ifPresent(blocks::add);
        String title = !results.passed() ? "Judging failed" : isClass ? "Gradebook" : "Judging passed";
        return Document.of(
                results, title, (isClass ? students.summary() + tallyOfOthers() : tally()) + remarks(), blocks);
    }

    static Optional<Note> meterNote(String meter) {
        return Optional.of(new Note(
                        "Times and memory are sampled by the portable meter: short runs and short peaks read low."))
                .filter(note -> meter.equals(Meter.PORTABLE.toString()));
    }

    /** Returns nothing for a run that was not measured. */
    static Optional<String> figures(CaseResult run) {
        return Optional.ofNullable(run.peakKiB())
                .map(peak -> millisAsSeconds(run.cpuMillisOrZero()) + " of CPU time, " + mebibytes(peak));
    }

    private String tally() {
        long judged = results.solutions().filter(one -> one.verdict() != null).count();
        long missed = results.solutions().filter(one -> !one.ok()).count();
        return (results.shard() == null ? "" : "Shard " + results.shard() + ": ") + count(judged, "solution")
                + " judged, " + (judged - missed) + " as expected, " + missed + " not";
    }

    /** A teacher's own solutions are judged along with the class. */
    private String tallyOfOthers() {
        List<SolutionResult> others = results.problems().stream()
                .flatMap(problem ->
                        problem.solutions().stream().filter(one -> one.verdict() != null && !isStudents(problem, one)))
                .toList();
        long missed = others.stream().filter(one -> !one.ok()).count();
        return (others.isEmpty() ? "" : "; " + count(others.size(), "other solution") + " judged")
                + (missed == 0 ? "" : ", " + missed + " failed")
                + (results.shard() == null ? "" : "; only shard " + results.shard());
    }

    private static boolean isStudents(ProblemResult problem, SolutionResult solution) {
        return problem.submissions().stream().anyMatch(work -> work.name().equals(solution.name()));
    }

    private String remarks() {
        long compiled = results.solutions().filter(SolutionResult::onlyCompiled).count();
        long reused = results.solutions().mapToLong(ResultsDocument::reused).sum();
        long broken =
                results.problems().stream().filter(it -> it.error() != null).count();
        return (compiled == 0 ? "" : "; " + compiled + " " + SolutionVerdict.ONLY_COMPILED)
                + (reused == 0 ? "" : "; " + count(reused, "run") + " reused")
                + (broken == 0 ? "" : "; " + count(broken, "problem") + " could not be judged");
    }

    private static long reused(SolutionResult solution) {
        return solution.cases().stream().filter(CaseResult::reused).count();
    }

    private Section section(int index, ProblemResult problem, boolean isLarge, Optional<Block> grid, String success) {
        List<SolutionResult> solutions = problem.solutions();
        List<Block> blocks = new ArrayList<>();
        if (problem.error() != null) {
            blocks.add(new Failure(problem.name(), "could not be judged: " + problem.error()));
        }
        if (!solutions.isEmpty()) {
            blocks.add(table(index, problem, isLarge || solutions.stream().allMatch(SolutionResult::onlyCompiled)));
        }
        for (int i = 0; i < problem.notJudged().size(); i++) {
            Diagnostic reason = problem.notJudged().get(i);
            blocks.add(new Warning(
                    VerdictMatrix.idOfNotJudged(index, i), reason.about("Not judged: " + reason.subject())));
        }
        ClassDocuments.repeatedWork(problem).forEach(blocks::add);
        problem.warnings().forEach(warning -> blocks.add(new Warning(warning)));
        solutions.forEach(solution -> timingWarnings(solution).forEach(warning -> blocks.add(new Warning(warning))));
        grid.ifPresent(blocks::add);
        addFailures(index, problem, blocks);

        long unmet = solutions.stream().filter(solution -> !solution.ok()).count();
        boolean isJudged = solutions.stream().anyMatch(solution -> solution.verdict() != null);
        String status = problem.error() != null
                ? "could not be judged"
                : unmet > 0 ? unmet + " failed" : isJudged ? success : "not judged";
        Tone tone = Tone.of(isJudged ? Verdict.AC : null, unmet == 0 && problem.error() == null);
        return new Section(VerdictMatrix.idOf(index), problem.name(), limits(problem), status, tone, blocks);
    }

    /** A solution that is not as expected gets one failure. The other failed runs are for the page. */
    private void addFailures(int index, ProblemResult problem, List<Block> blocks) {
        List<Block> further = new ArrayList<>();
        List<Block> expected = new ArrayList<>();
        List<Block> ofStudents = new ArrayList<>();
        for (int i : VerdictMatrix.inOrder(problem)) {
            SolutionResult solution = problem.solutions().get(i);
            List<Block> permitted = isStudents(problem, solution) ? ofStudents : expected;
            CaseResult decisive = VerdictMatrix.decisiveRun(solution).orElse(null);
            if (VerdictMatrix.hasReason(solution)) {
                List<String> others = solution.unexpectedCases().stream()
                        .filter(run -> !run.equals(decisive))
                        .map(CaseResult::name)
                        .toList();
                String also = others.isEmpty()
                        ? ""
                        : "\nAlso fails " + ControlChars.escape(Shortlist.inOneLine(others, MAX_OTHER_CASES));
                Tone tone = Tone.of(solution.verdict(), solution.ok());
                (solution.ok() ? permitted : blocks)
                        .add(Failure.of(
                                VerdictMatrix.idOf(index, i),
                                problem.name(),
                                solution.name(),
                                solution.message() + also,
                                tone,
                                decisive,
                                frontEnd));
            }
            for (int test = 0; test < solution.cases().size(); test++) {
                CaseResult run = solution.cases().get(test);
                if (run.failed() && !run.equals(decisive)) {
                    Tone tone = Tone.of(run.verdict(), !solution.isUnexpected(run));
                    (tone == Tone.BAD ? further : permitted)
                            .add(Failure.of(
                                    VerdictMatrix.idOf(index, i, test),
                                    problem.name(),
                                    solution.name(),
                                    run.describe(),
                                    tone,
                                    run,
                                    frontEnd));
                }
            }
        }
        blocks.add(new Appendix("Further failures", "", false, further));
        blocks.add(new Appendix("What went wrong for the students", "", false, ofStudents));
        blocks.add(new Appendix("Failures that are expected", "", false, expected));
    }

    private static String limits(ProblemResult problem) {
        AppliedLimits plain = problem.limits();
        if (plain == null) {
            return "";
        }
        Stream<String> allowances = problem.solutions().stream()
                .filter(solution -> !limits(solution.limits(), "").equals(limits(plain, "")))
                .map(solution ->
                        "; with the allowance for " + solution.language() + " " + limits(solution.limits(), ""));
        return limits(plain, problem.timeLimitDerived() ? " derived from the solutions" : "")
                + allowances.distinct().collect(Collectors.joining());
    }

    private static String limits(AppliedLimits limits, String aboutTime) {
        return timeLimit(limits.cpuMillis()) + aboutTime + ", " + Quantities.memoryLimit(limits.memoryKiB());
    }

    private static Table table(int index, ProblemResult problem, boolean isMinor) {
        boolean hasScores = problem.scoring() != null;
        List<String> header = List.of(
                "Solution", "Verdict", "Passed", hasScores ? "Score" : "", "Worst time", "Worst memory", "Source", "");
        List<Row> rows = VerdictMatrix.inOrder(problem).stream()
                .map(i ->
                        row(VerdictMatrix.idOfRow(index, i), problem.solutions().get(i), hasScores))
                .toList();
        return new Table("solutions cards", header, Set.of(2, 3, 4, 5, 6), isMinor, rows);
    }

    private static Row row(String id, SolutionResult solution, boolean hasScores) {
        AppliedLimits limits = solution.limits();
        Tone tone = Tone.of(solution.verdict(), solution.ok());
        Optional<Value> time = solution.slowestCase()
                .map(CaseResult::cpuMillisOrZero)
                .map(worst -> bar(
                        millisAsSeconds(worst) + " / " + timeLimit(limits.cpuMillis()), worst / limits.cpuMillis()));
        Optional<Value> memory = solution.worstPeakKiB()
                .map(peak -> bar(
                        mebibytes(peak) + " / " + Quantities.memoryLimit(limits.memoryKiB()),
                        (double) peak / limits.memoryKiB()));
        String ofLimit = limits.codeBytes() == null ? "" : " / " + limits.codeBytes() + " B";
        Stream<Value> values = Stream.of(
                Value.of(solution.name()),
                new Value(Objects.toString(solution.verdict(), "-"), tone, "", "", "", null),
                Value.of(solution.casesPassed() + "/" + solution.casesRun().size()),
                Value.of(
                        !hasScores
                                ? ""
                                : solution.score() != null
                                        ? Quantities.points(solution.score())
                                        : solution.verdict() == Verdict.CE ? "0" : "-"),
                time.orElse(Value.of("-")),
                memory.orElse(Value.of("-")),
                Value.of(solution.sourceBytes() == null ? "-" : solution.sourceBytes() + " B" + ofLimit),
                Value.of(remark(solution)));
        return new Row(id, tone, values.map(List::of).toList());
    }

    private static Value bar(String text, double share) {
        return new Value(text, share > 1 ? Tone.BAD : share > 0.5 ? Tone.EXPECTED : Tone.GOOD, "", "", "", share);
    }

    private static String remark(SolutionResult solution) {
        List<String> remarks = new ArrayList<>();
        Expectation expected = solution.expected();
        if (!solution.ok()) {
            remarks.add(
                    expected.name().equals(Solution.UNGRADED)
                            ? "could not be judged"
                            : "FAILED, expected " + expected.name());
        } else if (solution.onlyCompiled()) {
            remarks.add(SolutionVerdict.ONLY_COMPILED);
        } else if (solution.verdict() != null
                && solution.verdict() != Verdict.AC
                && !expected.name().equals(Solution.UNGRADED)) {
            remarks.add("as expected");
        }
        if (solution.verdict() == Verdict.AC
                && solution.casesRun().stream().allMatch(run -> Names.isBelow(run.name(), "sample"))) {
            remarks.add("on samples only");
        }
        if (solution.confined()) {
            remarks.add("confined");
        }
        int run = solution.casesRun().size();
        if (run > 0 && run < solution.cases().size()) {
            remarks.add(count(solution.cases().size() - run, "case") + " not run");
        }
        long reused = reused(solution);
        if (reused > 0) {
            remarks.add(reused == run ? "reused" : reused + " reused");
        }
        return String.join("; ", remarks);
    }

    /** Returns what may fail on a slower day. */
    static List<Diagnostic> timingWarnings(SolutionResult solution) {
        List<Diagnostic> lines = new ArrayList<>();
        long limit = solution.limits().cpuMillis();
        CaseResult slowest = solution.slowestCase().orElse(null);
        if (solution.ok()
                && solution.verdict() == Verdict.AC
                && slowest != null
                && slowest.cpuMillisOrZero() * 2 > limit) {
            String took = " took " + millisAsSeconds(slowest.cpuMillisOrZero()) + " on " + slowest.name();
            lines.add(Diagnostic.warning(
                    solution.name() + took + ", over half its limit of " + timeLimit(limit),
                    "it may time out on a slower machine"));
        }
        String repeated = " missed the time limit narrowly or by wall time only, and was repeated alone: ";
        solution.cases().stream()
                .filter(CaseResult::repeated)
                .forEach(run -> lines.add(Diagnostic.warning(
                        solution.name() + " on " + run.name() + repeated + run.verdict(), "the second run counts")));
        return lines;
    }
}
