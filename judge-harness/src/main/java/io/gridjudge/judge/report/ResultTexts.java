package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.brief;
import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.mebibytes;
import static io.gridjudge.judge.text.Quantities.millisAsSeconds;
import static io.gridjudge.judge.text.Quantities.timeLimit;

import io.gridjudge.judge.Meter;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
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
        long judged = results.solutions()
                .filter(solution -> solution.verdict() != null)
                .count();
        long met = results.solutions()
                .filter(solution -> solution.verdict() != null && solution.ok())
                .count();
        long compiled = results.solutions().filter(SolutionResult::onlyCompiled).count();
        long reused = results.solutions()
                .flatMap(solution -> solution.cases().stream())
                .filter(CaseResult::reused)
                .count();
        long broken = results.problems().stream()
                .filter(problem -> problem.error() != null)
                .count();
        return (results.shard() == null ? "" : "Shard " + results.shard() + ": ")
                + count(judged, "solution") + " judged, " + met + " as expected, " + (judged - met) + " not"
                + (compiled == 0 ? "" : "; " + compiled + " " + SolutionResult.ONLY_COMPILED)
                + (reused == 0 ? "" : "; " + count(reused, "run") + " reused")
                + (broken == 0 ? "" : "; " + count(broken, "problem") + " could not be judged");
    }

    static Optional<String> meterNote(String meter) {
        return Optional.of("Times and memory are sampled by the portable meter: short runs and short peaks read low.")
                .filter(note -> meter.equals(Meter.PORTABLE.toString()));
    }

    static String limits(ProblemResult problem) {
        AppliedLimits plain = problem.limits();
        return plain == null
                ? ""
                : timeLimit(plain.cpuMillis()) + (problem.timeLimitDerived() ? " derived from the solutions" : "")
                        + ", " + memoryLimit(plain)
                        + problem.solutions().stream()
                                .filter(solution -> !solution.limits().equals(plain))
                                .map(solution -> "; with the allowance for " + solution.language() + " "
                                        + timeLimit(solution.limits().cpuMillis()) + ", "
                                        + memoryLimit(solution.limits()))
                                .distinct()
                                .collect(Collectors.joining());
    }

    private static String memoryLimit(AppliedLimits limits) {
        return brief(mebibytes(limits.memoryKiB()));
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
        return solution.slowestCase()
                .map(run -> millisAsSeconds(run.cpuMillisOrZero()) + " / "
                        + timeLimit(solution.limits().cpuMillis()))
                .orElse("-");
    }

    static String memory(SolutionResult solution) {
        return solution.worstPeakKiB()
                .map(peak -> mebibytes(peak) + " / " + memoryLimit(solution.limits()))
                .orElse("-");
    }

    static String source(SolutionResult solution) {
        Long limit = solution.limits().codeBytes();
        return solution.sourceBytes() == null
                ? "-"
                : solution.sourceBytes() + " B" + (limit == null ? "" : " / " + limit + " B");
    }

    static String remark(SolutionResult solution) {
        List<String> remarks = new ArrayList<>();
        Expectation expected = solution.expected();
        if (!solution.ok()) {
            remarks.add("FAILED, expected " + expected.name());
        } else if (solution.onlyCompiled()) {
            remarks.add(SolutionResult.ONLY_COMPILED);
        } else if (solution.verdict() != null && solution.verdict() != Verdict.AC) {
            remarks.add(expected.name().equals(Expectation.UNGRADED) ? expected.name() : "as expected");
        }
        int run = solution.casesRun().size();
        if (run > 0 && run < solution.cases().size()) {
            remarks.add(count(solution.cases().size() - run, "case") + " not run");
        }
        long reused = solution.cases().stream().filter(CaseResult::reused).count();
        if (reused > 0) {
            remarks.add(reused == run ? "reused" : reused + " reused");
        }
        return ControlChars.escape(String.join("; ", remarks));
    }

    static List<String> warnings(ProblemResult problem) {
        return Stream.concat(
                        problem.warnings().stream(),
                        problem.solutions().stream().flatMap(solution -> solution.timingWarnings().stream()))
                .toList();
    }

    static List<String> notJudged(ProblemResult problem) {
        return problem.notJudged().stream()
                .map(reason -> "Not judged: " + reason)
                .toList();
    }
}
