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
        matrix.overview().ifPresent(blocks::add);
        boolean isLarge = matrix.solutionCount() > MAX_TABLE_ROWS;
        for (int i = 0; i < results.problems().size(); i++) {
            blocks.add(section(i, results.problems().get(i), isLarge, matrix));
        }
        results.warnings().forEach(warning -> blocks.add(new Warning(warning)));
        meterNote(results.meter()).ifPresent(blocks::add);
        return Document.of(results, results.passed() ? "Judging passed" : "Judging failed", tally(), blocks);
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
        long compiled = results.solutions().filter(SolutionResult::onlyCompiled).count();
        long reused = results.solutions().mapToLong(ResultsDocument::reused).sum();
        long broken =
                results.problems().stream().filter(it -> it.error() != null).count();
        return (results.shard() == null ? "" : "Shard " + results.shard() + ": ")
                + count(judged, "solution") + " judged, " + (judged - missed) + " as expected, " + missed + " not"
                + (compiled == 0 ? "" : "; " + compiled + " " + SolutionVerdict.ONLY_COMPILED)
                + (reused == 0 ? "" : "; " + count(reused, "run") + " reused")
                + (broken == 0 ? "" : "; " + count(broken, "problem") + " could not be judged");
    }

    private static long reused(SolutionResult solution) {
        return solution.cases().stream().filter(CaseResult::reused).count();
    }

    private Section section(int index, ProblemResult problem, boolean isLarge, VerdictMatrix matrix) {
        List<SolutionResult> solutions = problem.solutions();
        List<Block> blocks = new ArrayList<>();
        if (problem.error() != null) {
            blocks.add(new Failure(problem.name(), "could not be judged: " + problem.error()));
        }
        if (!solutions.isEmpty()) {
            blocks.add(table(problem, isLarge || solutions.stream().allMatch(SolutionResult::onlyCompiled)));
        }
        problem.notJudged().forEach(reason -> blocks.add(new Warning(reason.about("Not judged: " + reason.subject()))));
        problem.warnings().forEach(warning -> blocks.add(new Warning(warning)));
        solutions.forEach(solution -> timingWarnings(solution).forEach(warning -> blocks.add(new Warning(warning))));
        matrix.gridOf(index).ifPresent(blocks::add);
        addFailures(index, problem, blocks);

        long unmet = solutions.stream().filter(solution -> !solution.ok()).count();
        boolean isJudged = solutions.stream().anyMatch(solution -> solution.verdict() != null);
        String status = problem.error() != null
                ? "could not be judged"
                : unmet > 0 ? unmet + " failed" : isJudged ? "passed" : "not judged";
        Tone tone = Tone.of(isJudged ? Verdict.AC : null, unmet == 0 && problem.error() == null);
        return new Section(VerdictMatrix.idOf(index), problem.name(), limits(problem), status, tone, blocks);
    }

    /** A solution that is not as expected gets one failure. The other runs that have evidence are for the page. */
    private void addFailures(int index, ProblemResult problem, List<Block> blocks) {
        List<Block> further = new ArrayList<>();
        List<Block> expected = new ArrayList<>();
        for (int i = 0; i < problem.solutions().size(); i++) {
            SolutionResult solution = problem.solutions().get(i);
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
                (solution.ok() ? expected : blocks)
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
                if (run.evidence() != null && !run.equals(decisive)) {
                    Tone tone = Tone.of(run.verdict(), !solution.isUnexpected(run));
                    (tone == Tone.BAD ? further : expected)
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
        blocks.add(new Appendix("Further failures", "up to 50 for each solution", false, further));
        blocks.add(new Appendix("Failures that are expected", "up to ten for each solution", false, expected));
    }

    private static String limits(ProblemResult problem) {
        AppliedLimits plain = problem.limits();
        if (plain == null) {
            return "";
        }
        Stream<String> allowances = problem.solutions().stream()
                .filter(solution -> !solution.limits().equals(plain))
                .map(solution ->
                        "; with the allowance for " + solution.language() + " " + limits(solution.limits(), ""));
        return limits(plain, problem.timeLimitDerived() ? " derived from the solutions" : "")
                + allowances.distinct().collect(Collectors.joining());
    }

    private static String limits(AppliedLimits limits, String aboutTime) {
        return timeLimit(limits.cpuMillis()) + aboutTime + ", " + Quantities.memoryLimit(limits.memoryKiB());
    }

    private static Table table(ProblemResult problem, boolean isMinor) {
        boolean hasScores = problem.scoring() != null;
        List<String> header = List.of(
                "Solution", "Verdict", "Passed", hasScores ? "Score" : "", "Worst time", "Worst memory", "Source", "");
        List<Row> rows = problem.solutions().stream()
                .map(solution -> row(solution, hasScores))
                .toList();
        return new Table("solutions", header, Set.of(2, 3, 4, 5, 6), isMinor, rows);
    }

    private static Row row(SolutionResult solution, boolean hasScores) {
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
                Value.of(!hasScores ? "" : solution.score() == null ? "-" : Quantities.score(solution.score())),
                time.orElse(Value.of("-")),
                memory.orElse(Value.of("-")),
                Value.of(solution.sourceBytes() == null ? "-" : solution.sourceBytes() + " B" + ofLimit),
                Value.of(remark(solution)));
        return new Row(tone, values.map(List::of).toList());
    }

    private static Value bar(String text, double share) {
        return new Value(text, share > 1 ? Tone.BAD : share > 0.5 ? Tone.EXPECTED : Tone.GOOD, "", "", "", share);
    }

    private static String remark(SolutionResult solution) {
        List<String> remarks = new ArrayList<>();
        Expectation expected = solution.expected();
        if (!solution.ok()) {
            remarks.add("FAILED, expected " + expected.name());
        } else if (solution.onlyCompiled()) {
            remarks.add(SolutionVerdict.ONLY_COMPILED);
        } else if (solution.verdict() != null && solution.verdict() != Verdict.AC) {
            remarks.add(expected.name().equals(Solution.UNGRADED) ? expected.name() : "as expected");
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
