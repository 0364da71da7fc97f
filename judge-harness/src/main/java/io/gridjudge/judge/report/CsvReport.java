package io.gridjudge.judge.report;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes tables for spreadsheets: one row for each solution. */
final class CsvReport {
    /** Without it, Excel reads the file in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@\uFF0B\uFF0D\uFF1D\uFF20].*");

    private CsvReport() {}

    static String of(Results results) throws IOException {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
            csv.printRecord(
                    "problem",
                    "solution",
                    "verdict",
                    "passed",
                    "cases",
                    "score",
                    "cpuMillis",
                    "peakKiB",
                    "expected",
                    "ok",
                    "message");
            for (ProblemResult problem : results.problems()) {
                for (SolutionResult solution : problem.solutions()) {
                    csv.printRecord(
                            text(problem.name()),
                            text(solution.name()),
                            solution.verdict(),
                            solution.casesPassed(),
                            solution.cases().size(),
                            number(solution.score()),
                            number(solution.slowestCase()
                                    .map(CaseResult::cpuMillis)
                                    .orElse(null)),
                            solution.worstPeakKiB().orElse(null),
                            text(solution.expected().name()),
                            solution.ok(),
                            firstLine(solution.message()));
                }
                // A student whose files cannot be run must not drop off the list.
                for (String skipped : problem.notJudged()) {
                    csv.printRecord(
                            text(problem.name()),
                            text(StringUtils.substringBefore(skipped, ": ")),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            text("not judged: " + StringUtils.substringAfter(skipped, ": ")));
                }
                if (problem.error() != null) {
                    csv.printRecord(
                            text(problem.name()),
                            null,
                            Verdict.JE,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            false,
                            firstLine(problem.error()));
                }
            }
        }
        return text.toString();
    }

    static String of(Comparison comparison) throws IOException {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
            csv.printRecord(
                    "problem",
                    "solution",
                    "rank",
                    "cpuMillis",
                    "wallMillis",
                    "peakKiB",
                    "ratio",
                    "ratioLow",
                    "ratioHigh",
                    "heaviestCaseRatio",
                    "baseline",
                    "baselineRatio",
                    "baselineRatioLow",
                    "baselineRatioHigh",
                    "failure");
            for (ComparedProblem problem : comparison.problems()) {
                for (ComparedSolution solution : problem.solutions()) {
                    ComparedSolution.Change change = Objects.requireNonNullElse(
                            solution.baseline(), new ComparedSolution.Change("", null, null, null, null));
                    csv.printRecord(
                            text(problem.name()),
                            text(solution.name()),
                            solution.rank(),
                            number(solution.cpuMillis()),
                            number(solution.wallMillis()),
                            solution.peakKiB(),
                            number(solution.ratio()),
                            number(solution.ratioLow()),
                            number(solution.ratioHigh()),
                            number(solution.heaviestCaseRatio()),
                            text(change.status()),
                            number(change.ratio()),
                            number(change.ratioLow()),
                            number(change.ratioHigh()),
                            firstLine(solution.describeFailure()));
                }
            }
        }
        return text.toString();
    }

    private static String number(@Nullable Double value) {
        return value == null ? "" : Quantities.score(value);
    }

    private static String firstLine(String message) {
        return text(ProgramOutput.firstLine(message));
    }

    /** An apostrophe keeps a spreadsheet from running text as a formula, also where it parts cells at semicolons. */
    private static String text(String value) {
        return Stream.of(ControlChars.escape(Names.comparable(value)).split(";", -1))
                .map(part -> FORMULA.matcher(part).matches() ? "'" + part : part)
                .collect(Collectors.joining(";"));
    }
}
