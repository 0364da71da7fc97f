package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.millisAsSeconds;
import static io.gridjudge.judge.text.Quantities.timeLimit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.check.SolutionVerdict;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words for results that the console and the pages share. */
final class ResultTexts {
    private ResultTexts() {}

    static String tally(Results results) {
        List<SolutionResult> judged = results.solutions()
                .filter(solution -> solution.verdict() != null)
                .toList();
        long met = judged.stream().filter(SolutionResult::ok).count();
        long compiled = results.solutions().filter(SolutionResult::onlyCompiled).count();
        long reused = results.solutions().mapToLong(ResultTexts::reused).sum();
        long broken = results.problems().stream()
                .filter(problem -> problem.error() != null)
                .count();
        String counts = count(judged.size(), "solution") + " judged, " + met + " as expected, " + (judged.size() - met);
        return (results.shard() == null ? "" : "Shard " + results.shard() + ": ") + counts + " not"
                + (compiled == 0 ? "" : "; " + compiled + " " + SolutionVerdict.ONLY_COMPILED)
                + (reused == 0 ? "" : "; " + count(reused, "run") + " reused")
                + (broken == 0 ? "" : "; " + count(broken, "problem") + " could not be judged");
    }

    private static long reused(SolutionResult solution) {
        return solution.cases().stream().filter(CaseResult::reused).count();
    }

    static Optional<String> meterNote(String meter) {
        return Optional.of("Times and memory are sampled by the portable meter: short runs and short peaks read low.")
                .filter(note -> meter.equals(Meter.PORTABLE.toString()));
    }

    static String limits(ProblemResult problem) {
        AppliedLimits plain = problem.limits();
        if (plain == null) {
            return "";
        }
        String allowances = problem.solutions().stream()
                .filter(solution -> !solution.limits().equals(plain))
                .map(solution ->
                        "; with the allowance for " + solution.language() + " " + limits(solution.limits(), ""))
                .distinct()
                .collect(Collectors.joining());
        return limits(plain, problem.timeLimitDerived() ? " derived from the solutions" : "") + allowances;
    }

    private static String limits(AppliedLimits limits, String aboutTime) {
        return timeLimit(limits.cpuMillis()) + aboutTime + ", " + Quantities.memoryLimit(limits.memoryKiB());
    }

    /** Returns the name, verdict, cases passed, time, memory and remark. */
    static List<String> row(SolutionResult solution) {
        String name = ControlChars.escape(solution.name());
        return List.of(name, verdict(solution), passed(solution), time(solution), memory(solution), remark(solution));
    }

    static String verdict(SolutionResult solution) {
        return Objects.toString(solution.verdict(), "-");
    }

    static String passed(SolutionResult solution) {
        return solution.casesPassed() + "/" + solution.casesRun().size();
    }

    static String score(SolutionResult solution) {
        return Optional.ofNullable(solution.score()).map(Quantities::score).orElse("-");
    }

    static String time(SolutionResult solution) {
        String limit = " / " + timeLimit(solution.limits().cpuMillis());
        return solution.slowestCase()
                .map(run -> millisAsSeconds(run.cpuMillisOrZero()) + limit)
                .orElse("-");
    }

    static String memory(SolutionResult solution) {
        String limit = " / " + Quantities.memoryLimit(solution.limits().memoryKiB());
        return solution.worstPeakKiB().map(peak -> mebibytes(peak) + limit).orElse("-");
    }

    static String source(SolutionResult solution) {
        Long limit = solution.limits().codeBytes();
        String ofLimit = limit == null ? "" : " / " + limit + " B";
        return solution.sourceBytes() == null ? "-" : solution.sourceBytes() + " B" + ofLimit;
    }

    static String remark(SolutionResult solution) {
        List<String> remarks = new ArrayList<>();
        Expectation expected = solution.expected();
        if (!solution.ok()) {
            remarks.add("FAILED, expected " + expected.name());
        } else if (solution.onlyCompiled()) {
            remarks.add(SolutionVerdict.ONLY_COMPILED);
        } else if (solution.verdict() != null && solution.verdict() != Verdict.AC) {
            remarks.add(expected.name().equals(Solution.UNGRADED) ? expected.name() : "as expected");
        }
        int run = solution.casesRun().size();
        if (run > 0 && run < solution.cases().size()) {
            remarks.add(count(solution.cases().size() - run, "case") + " not run");
        }
        long reused = reused(solution);
        if (reused > 0) {
            remarks.add(reused == run ? "reused" : reused + " reused");
        }
        return ControlChars.escape(String.join("; ", remarks));
    }

    /** Returns what was not judged, the problem's warnings, and what may fail on a slower day. */
    static List<String> warnings(ProblemResult problem) {
        List<String> lines = new ArrayList<>();
        problem.notJudged().forEach(reason -> lines.add("Not judged: " + reason));
        problem.warnings().forEach(warning -> lines.add(warning.toString()));
        problem.solutions().forEach(solution -> lines.addAll(timingWarnings(solution)));
        return lines;
    }

    static List<String> warnings(Results results) {
        Stream<String> own = results.warnings().stream().map(Diagnostic::toString);
        return Stream.concat(meterNote(results.meter()).stream(), own).toList();
    }

    static List<String> warnings(Comparison comparison) {
        return Stream.concat(faults(comparison).stream(), meterNote(comparison.meter()).stream())
                .toList();
    }

    static List<String> timingWarnings(SolutionResult solution) {
        List<String> lines = new ArrayList<>();
        long limit = solution.limits().cpuMillis();
        CaseResult slowest = solution.slowestCase().orElse(null);
        boolean passes = solution.ok() && solution.verdict() == Verdict.AC;
        if (passes && slowest != null && slowest.cpuMillisOrZero() * 2 > limit) {
            String took = " took " + millisAsSeconds(slowest.cpuMillisOrZero()) + " on " + slowest.name();
            lines.add(solution.name() + took + ", over half its limit of " + timeLimit(limit));
        }
        String repeated = " missed the time limit narrowly or by wall time only, and was repeated alone: ";
        solution.cases().stream()
                .filter(CaseResult::repeated)
                .forEach(run -> lines.add(solution.name() + " on " + run.name() + repeated + run.verdict()));
        return lines;
    }

    /** Returns a line for each error and each failure. */
    static List<String> faults(Outcome outcome) {
        return Stream.concat(outcome.errors().stream(), outcome.failures().stream())
                .map(Diagnostic::summary)
                .toList();
    }

    static String headline(Results results) {
        return results.passed() ? "Judging passed" : "Judging failed";
    }
}
