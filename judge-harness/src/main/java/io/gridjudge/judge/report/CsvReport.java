package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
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
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes tables for spreadsheets: one row for each solution, or for each student. */
public final class CsvReport {
    // Without it, Excel reads the file in the system's own encoding.
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@\uFF0B\uFF0D\uFF1D\uFF20].*");

    private final StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    private final CSVPrinter printer;

    private CsvReport(String header) throws IOException {
        this(List.of(header.split(",")));
    }

    private CsvReport(List<String> header) throws IOException {
        printer = new CSVPrinter(text, CSVFormat.EXCEL);
        printer.printRecord(header.stream().map(CsvReport::escaped));
    }

    public static String of(Results results) throws IOException {
        var csv = new CsvReport("problem,solution,verdict,passed,cases,score,cpuMillis,peakKiB,expected,ok,message");
        for (ProblemResult problem : results.problems()) {
            for (SolutionResult solution : problem.solutions()) {
                Double cpuMillis =
                        solution.slowestCase().map(CaseResult::cpuMillis).orElse(null);
                Long peakKiB = solution.worstPeakKiB().orElse(null);
                csv.cells(problem.name(), solution.name(), solution.verdict(), solution.casesPassed());
                csv.cells(solution.cases().size(), solution.score(), cpuMillis, peakKiB);
                csv.cells(solution.expected().name(), solution.ok()).endRow(solution.message());
            }
            // A student whose files cannot be run must not drop off the list.
            for (Diagnostic reason : problem.notJudged()) {
                csv.cells(problem.name(), reason.subject()).cells(new Object[8]);
                csv.endRow("not judged: " + reason.about(""));
            }
            if (problem.error() != null) {
                csv.cells(problem.name(), null, Verdict.JE).cells(new Object[6]);
                csv.cells(false).endRow(problem.error().summary());
            }
        }
        return csv.text.toString();
    }

    /** A mark that is not known is left empty, and so is its total. */
    public static String of(Gradebook book) throws IOException {
        CsvReport csv = new CsvReport(
                Stream.of(Stream.of("student"), book.problems().stream().map(ProblemResult::name), Stream.of("total"))
                        .flatMap(names -> names)
                        .toList());
        for (Gradebook.Student student : book.students()) {
            csv.cells(student.name());
            for (Gradebook.Mark mark : student.marks()) {
                csv.printer.print(mark.status() == Gradebook.Status.OPEN ? "" : Quantities.points(mark.points()));
            }
            csv.printer.printRecord(student.total().map(Quantities::points).orElse(""));
        }
        return csv.text.toString();
    }

    public static String of(Comparison comparison) throws IOException {
        CsvReport csv = new CsvReport("problem,solution,rank,cpuMillis,wallMillis,peakKiB,ratio,ratioLow,ratioHigh,"
                + "heaviestCaseRatio,baseline,baselineRatio,baselineRatioLow,baselineRatioHigh,failure");
        ComparedSolution.Change none = new ComparedSolution.Change("", null, null, null, null);
        for (ComparedProblem problem : comparison.problems()) {
            for (ComparedSolution solution : problem.solutions()) {
                ComparedSolution.Change change = Objects.requireNonNullElse(solution.baseline(), none);
                csv.cells(problem.name(), solution.name(), solution.rank());
                csv.cells(solution.cpuMillis(), solution.wallMillis(), solution.peakKiB());
                csv.cells(solution.ratio(), solution.ratioLow(), solution.ratioHigh(), solution.heaviestCaseRatio());
                csv.cells(change.status(), change.ratio(), change.ratioLow(), change.ratioHigh());
                csv.endRow(solution.failure() == null ? "" : solution.failure().describe());
            }
        }
        return csv.text.toString();
    }

    private CsvReport cells(@Nullable Object... values) throws IOException {
        for (Object value : values) {
            Object number = value instanceof Double real ? Quantities.score(real) : value;
            printer.print(value instanceof String words ? escaped(words) : number);
        }
        return this;
    }

    private void endRow(String message) throws IOException {
        cells(ProgramOutput.firstLine(message)).printer.println();
    }

    /** An apostrophe keeps a spreadsheet from running text as a formula, also where it splits cells at semicolons. */
    private static String escaped(String value) {
        return Stream.of(ControlChars.escape(Names.comparable(value)).split(";", -1))
                .map(part -> FORMULA.matcher(part).matches() ? "'" + part : part)
                .collect(Collectors.joining(";"));
    }
}
