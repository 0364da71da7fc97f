package io.gridjudge.judge.report;

import static io.gridjudge.judge.text.Quantities.count;
import static io.gridjudge.judge.text.Quantities.points;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.report.Document.Warning;
import io.gridjudge.judge.report.Gradebook.Mark;
import io.gridjudge.judge.report.Gradebook.Status;
import io.gridjudge.judge.report.Gradebook.Student;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Submission;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Words a gradebook for the teacher, and one row of it for its student. */
public record ClassDocuments(Gradebook book) {
    // With more students than this, a console does not show the table.
    private static final int MAX_CONSOLE_ROWS = 30;

    String summary() {
        List<Student> students = book.students();
        int problems = book.problems().size();
        long solvedAll = students.stream()
                .filter(student -> student.solved() == problems)
                .count();
        long open =
                students.stream().filter(student -> student.total().isEmpty()).count();
        OptionalDouble mean = students.stream()
                .flatMap(student -> student.total().stream())
                .mapToDouble(total -> total)
                .average();
        String reasons = Stream.of(Status.NOT_COMPILED, Status.NOT_JUDGED, Status.MISSING)
                .map(status -> students.stream()
                                .flatMap(student -> student.marks().stream())
                                .filter(mark -> mark.status() == status)
                                .count()
                        + " " + status.word)
                .filter(text -> !text.startsWith("0 "))
                .collect(Collectors.joining(", "));
        return count(students.size(), "student") + " on " + count(problems, "problem") + ": " + solvedAll + " solved "
                + (problems == 1 ? "it" : "all") + ", " + (students.size() - solvedAll - open) + " did not"
                + (open == 0 ? "" : ", " + open + " not fully graded")
                + (mean.isPresent() && (problems > 1 || book.hasScores())
                        ? "; the mean total is " + points(mean.getAsDouble()) + Gradebook.ofBest(book.problems())
                        : "")
                + (reasons.isEmpty() ? "" : "; counted as 0: " + reasons);
    }

    String statusOf(int problem) {
        return book.students().stream()
                        .filter(student -> student.marks().get(problem).status() == Status.SOLVED)
                        .count()
                + " of " + book.students().size() + " solved";
    }

    List<Block> gradebook() {
        List<Row> rows = new ArrayList<>();
        for (Student student : book.students()) {
            Value name = new Value(student.name(), Tone.NONE, "", student.page(), "The page for this student", null);
            Stream<Value> marks = student.marks().stream()
                    .map(mark -> new Value(textOf(mark), toneOf(mark), "", mark.link(), mark.reason(), null));
            Value total = Value.of(student.total().map(Quantities::points).orElse("-"));
            rows.add(new Row(
                    "",
                    Tone.NONE,
                    Stream.concat(Stream.of(name, total), marks).map(List::of).toList()));
        }
        // The total comes first, so that a narrow screen shows it.
        Stream<String> header = Stream.concat(
                Stream.of("Student", (book.hasScores() ? "Total" : "Solved") + Gradebook.ofBest(book.problems())),
                book.problems().stream().map(ProblemResult::name));
        List<Block> blocks = new ArrayList<>(List.of(
                new Table("grid gradebook", header.toList(), Set.of(1), rows.size() > MAX_CONSOLE_ROWS, rows),
                new Note("gradebook.csv has the marks, and " + Gradebook.FOLDER
                        + "/ a page to hand out to each student.")));
        book.students().stream()
                .map(Student::name)
                .collect(Collectors.groupingBy(Gradebook::folded, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .forEach(alike -> blocks.add(new Warning(Diagnostic.warning(
                        String.join(" and ", alike) + " count as different students",
                        "if they are one, give the work one name"))));
        return blocks;
    }

    /** A teacher has to know where the mark is a choice. */
    static Stream<Warning> repeatedWork(ProblemResult problem) {
        return problem.submissions().stream()
                .collect(Collectors.groupingBy(
                        Submission::student,
                        LinkedHashMap::new,
                        Collectors.mapping(Submission::name, Collectors.toList())))
                .entrySet()
                .stream()
                .filter(work -> work.getValue().size() > 1)
                .map(work -> new Warning(Diagnostic.warning(
                        work.getKey() + " has handed in " + String.join(" and ", work.getValue()),
                        "the best one counts")));
    }

    private static String textOf(Mark mark) {
        return mark.status() == Status.OPEN
                ? mark.remark()
                : points(mark.points()) + (mark.remark().isEmpty() ? "" : " (" + mark.remark() + ")");
    }

    private static Tone toneOf(Mark mark) {
        return switch (mark.status()) {
            case SOLVED -> Tone.GOOD;
            case FAILED -> Tone.EXPECTED;
            case NOT_COMPILED, NOT_JUDGED -> Tone.BAD;
            case MISSING, OPEN -> Tone.NONE;
        };
    }

    /**
     * Returns a page that is safe to hand out. It is built of chosen parts, and takes no message of a solution, a problem or a
     * secret case, since each of those may quote a secret.
     */
    public Document feedbackFor(Student student) {
        String total = student.total()
                .map(sum -> (book.hasScores() ? "Total: " : "Problems solved: ")
                        + points(sum)
                        + Gradebook.ofBest(book.problems()))
                .orElse("Not everything has been graded yet");
        List<Block> sections = IntStream.range(0, book.problems().size())
                .mapToObj(i -> section(i, student.marks().get(i)))
                .toList();
        return new Document(
                student.name(),
                total,
                student.solved() == sections.size() ? Tone.GOOD : Tone.NONE,
                List.of(),
                sections);
    }

    private Block section(int index, Mark mark) {
        ProblemResult problem = book.problems().get(index);
        SolutionResult solution = mark.solution();
        List<Block> blocks = new ArrayList<>();
        if (solution == null) {
            blocks.add(new Note(
                    mark.status() == Status.MISSING
                            ? "Nothing was handed in."
                            : mark.status() == Status.OPEN
                                    ? "It has not been graded."
                                    : "It could not be run: " + mark.reason()));
        } else if (solution.verdict() == Verdict.CE || solution.verdict() == Verdict.SLE) {
            blocks.add(new Failure("", solution.name(), solution.message(), Tone.BAD, null, ""));
        } else {
            blocks.addAll(casesOf(index, solution));
        }
        String worth = mark.status() == Status.OPEN || problem.scoring() == null
                ? ""
                : points(mark.points()) + Gradebook.ofBest(List.of(problem)) + " points";
        String status =
                mark.status() == Status.SOLVED ? "solved" : StringUtils.defaultIfEmpty(mark.remark(), "partly solved");
        return new Section(VerdictMatrix.idOf(index), problem.name(), worth, status, toneOf(mark), blocks);
    }

    private static List<Block> casesOf(int problem, SolutionResult solution) {
        List<Row> rows = new ArrayList<>();
        List<Block> failures = new ArrayList<>();
        for (CaseResult run : solution.casesRun()) {
            Verdict verdict = Objects.requireNonNull(run.verdict());
            String id = run.failed() && verdict != Verdict.JE && Names.isBelow(run.name(), "sample")
                    ? VerdictMatrix.idOf(problem, rows.size())
                    : "";
            if (!id.isEmpty()) {
                Evidence all = run.evidence();
                // The files stay with the teacher.
                Evidence shown = all == null
                        ? null
                        : new Evidence(
                                all.input(), all.expected(), all.actual(), all.diff(), all.errors(), null, null, null);
                failures.add(new Failure(
                        id, solution.name(), run.describe(), Tone.EXPECTED, CaseResults.copy(run, false, shown), ""));
            }
            rows.add(new Row(
                    "",
                    Tone.NONE,
                    List.of(
                            List.of(Value.of(run.name())),
                            List.of(new Value(
                                    "" + verdict, Tone.of(verdict, true), verdict.meaning(), id, "", null)))));
        }
        List<Block> blocks =
                new ArrayList<>(List.of(new Table("cases", List.of("Case", "Verdict"), Set.of(), false, rows)));
        blocks.addAll(failures);
        return blocks;
    }
}
