package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.millisAsSeconds;
import static io.gridjudge.judge.text.Quantities.timeLimit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.SolutionVerdict;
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
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words for results that the console and the pages share. */
final class ResultTexts {
    static String tally(Results results) {
        long judged = results.solutions().filter(one -> one.verdict() != null).count();
        long missed = results.solutions().filter(one -> !one.ok()).count();
        long compiled = results.solutions().filter(SolutionResult::onlyCompiled).count();
        long reused = results.solutions().mapToLong(ResultTexts::reused).sum();
        long broken =
                results.problems().stream().filter(it -> it.error() != null).count();
        String counts = count(judged, "solution") + " judged, " + (judged - missed) + " as expected, " + missed;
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
        Set<String> allowances = new LinkedHashSet<>();
        for (SolutionResult solution : problem.solutions()) {
            String allowance = "; with the allowance for " + solution.language() + " " + limits(solution.limits(), "");
            allowances.add(solution.limits().equals(plain) ? "" : allowance);
        }
        return limits(plain, problem.timeLimitDerived() ? " derived from the solutions" : "")
                + String.join("", allowances);
    }

    private static String limits(AppliedLimits limits, String aboutTime) {
        return timeLimit(limits.cpuMillis()) + aboutTime + ", " + Quantities.memoryLimit(limits.memoryKiB());
    }

    /** Returns the name, verdict, cases passed, time, memory and remark. */
    static List<String> row(SolutionResult solution) {
        String name = ControlChars.escape(solution.name());
        String verdict = Objects.toString(solution.verdict(), "-");
        return List.of(name, verdict, passed(solution), time(solution), memory(solution), remark(solution));
    }

    /** Returns nothing for a run that was not measured. */
    static Optional<String> figures(CaseResult run) {
        return Optional.ofNullable(run.peakKiB())
                .map(peak -> millisAsSeconds(run.cpuMillisOrZero()) + " of CPU time, " + mebibytes(peak));
    }

    static String passed(SolutionResult solution) {
        return solution.casesPassed() + "/" + solution.casesRun().size();
    }

    static String score(SolutionResult solution) {
        return Optional.ofNullable(solution.score()).map(Quantities::score).orElse("-");
    }

    static String time(SolutionResult solution) {
        String limit = " / " + timeLimit(solution.limits().cpuMillis());
        Optional<Double> millis = solution.slowestCase().map(CaseResult::cpuMillis);
        return millis.map(worst -> millisAsSeconds(worst) + limit).orElse("-");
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
        return ControlChars.escape(String.join("; ", remarks));
    }

    static List<String> warnings(ProblemResult problem) {
        Stream<String> notJudged = problem.notJudged().stream().map(reason -> "Not judged: " + reason);
        return Stream.concat(notJudged, ownWarnings(problem).stream().map(Diagnostic::toString))
                .toList();
    }

    /** Returns the problem's warnings, and what may fail on a slower day. */
    static List<Diagnostic> ownWarnings(ProblemResult problem) {
        List<Diagnostic> warnings = new ArrayList<>(problem.warnings());
        problem.solutions().forEach(solution -> warnings.addAll(timingWarnings(solution)));
        return warnings;
    }

    static List<String> warnings(Results results) {
        Stream<String> own = results.warnings().stream().map(Diagnostic::toString);
        return Stream.concat(meterNote(results.meter()).stream(), own).toList();
    }

    static List<String> warnings(Comparison comparison) {
        return Stream.concat(faults(comparison).stream(), meterNote(comparison.meter()).stream())
                .toList();
    }

    static List<Diagnostic> timingWarnings(SolutionResult solution) {
        List<Diagnostic> lines = new ArrayList<>();
        long limit = solution.limits().cpuMillis();
        CaseResult slowest = solution.slowestCase().orElse(null);
        boolean passes = solution.ok() && solution.verdict() == Verdict.AC;
        if (passes && slowest != null && slowest.cpuMillisOrZero() * 2 > limit) {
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

    static String headline(Results results) {
        return results.passed() ? "Judging passed" : "Judging failed";
    }

    static List<String> faults(Outcome outcome) {
        Stream<Diagnostic> all = Stream.concat(outcome.errors().stream(), outcome.failures().stream());
        return all.map(Diagnostic::summary).toList();
    }

    /** Has the front end spell the command that runs one failure again. Without the name of a case, it runs them all. */
    static String rerun(FrontEnd frontEnd, String problem, String solution, String test) {
        var options = new EnumMap<>(Map.of(Option.PROBLEM, problem, Option.SOLUTION, solution, Option.CASE, test));
        options.remove(Option.CASE, "");
        options.replaceAll((option, name) -> Globs.literal(name));
        return frontEnd.command(Goal.VERIFY, options);
    }

    /** Returns a failure's message, its evidence if there is any, and the command that reruns it. */
    static String explained(
            FrontEnd frontEnd, String problem, String solution, String message, @Nullable CaseResult run) {
        String evidence = run == null ? "" : run.explain();
        return message + (evidence.isEmpty() ? "" : "\n" + evidence) + "\nRerun: "
                + rerun(frontEnd, problem, solution, run == null ? "" : run.name());
    }
}
