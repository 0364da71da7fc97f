package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Submission;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each student has earned on each problem. A problem without scores is worth one point. */
public record Gradebook(List<ProblemResult> problems, List<Student> students) {
    public static final String FOLDER = "students";

    enum Status {
        SOLVED(""),
        FAILED(""),
        NOT_COMPILED("CE"),
        NOT_JUDGED("not judged"),
        MISSING("missing"),
        /** A filter, a shard or a fault of the judge has left the points unknown. */
        OPEN("not graded");

        final String word;

        Status(String word) {
            this.word = word;
        }
    }

    /**
     * @param link the id of what explains it on the teacher's page
     * @param solution null if none was judged
     * @param reason why the work cannot be run; else empty
     */
    record Mark(
            Status status,
            double points,
            String link,
            @Nullable SolutionResult solution,
            String reason) {
        /** Returns the verdict or the status, unless all is well. */
        String remark() {
            return status == Status.FAILED && solution != null && solution.verdict() != Verdict.AC
                    ? "" + solution.verdict()
                    : status.word;
        }
    }

    /** Has a mark for each problem, and the path of a feedback page in the reports directory. */
    public record Student(String name, String page, List<Mark> marks) {
        /** Returns nothing while a mark is open, since a part would pass for the whole. */
        Optional<Double> total() {
            return marks.stream().anyMatch(mark -> mark.status == Status.OPEN)
                    ? Optional.empty()
                    : Optional.of(marks.stream().mapToDouble(Mark::points).sum());
        }

        long solved() {
            return marks.stream().filter(mark -> mark.status == Status.SOLVED).count();
        }
    }

    /** Leaves out the students whom a filter has left out. */
    public static Gradebook of(Results results) {
        List<ProblemResult> problems = results.problems();
        List<Map<String, Mark>> columns = IntStream.range(0, problems.size())
                .mapToObj(i -> marksOf(i, problems.get(i)))
                .toList();
        List<String> names = columns.stream()
                .flatMap(column -> column.entrySet().stream())
                .filter(entry -> !entry.getValue().link.isEmpty())
                .map(Map.Entry::getKey)
                .distinct()
                .sorted(Comparator.comparing(Gradebook::folded, Names.IN_NATURAL_ORDER)
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        Map<String, Long> alike =
                names.stream().collect(Collectors.groupingBy(Gradebook::folded, Collectors.counting()));
        List<Student> students = new ArrayList<>();
        for (String name : names) {
            // Most file systems would take Kim.html for kim.html.
            String file = Names.fileName(name)
                    + (alike.getOrDefault(folded(name), 0L) > 1
                            ? "~" + Digests.of(name).substring(0, 8)
                            : "");
            Stream<Mark> marks = IntStream.range(0, problems.size())
                    .mapToObj(i -> columns.get(i)
                            .getOrDefault(
                                    name,
                                    problems.get(i).error() == null
                                            ? new Mark(Status.MISSING, 0, "", null, "")
                                            : new Mark(Status.OPEN, 0, VerdictMatrix.idOf(i), null, "")));
            students.add(new Student(name, FOLDER + "/" + file + ".html", marks.toList()));
        }
        return new Gradebook(problems, students);
    }

    static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Of several submissions of one student, the best counts. */
    private static Map<String, Mark> marksOf(int index, ProblemResult problem) {
        Map<String, Mark> byName = new HashMap<>();
        for (int i = 0; i < problem.solutions().size(); i++) {
            SolutionResult solution = problem.solutions().get(i);
            byName.put(solution.name(), markOf(problem, solution, VerdictMatrix.linkTo(index, i, solution)));
        }
        for (int i = 0; i < problem.notJudged().size(); i++) {
            Diagnostic reason = problem.notJudged().get(i);
            byName.putIfAbsent(
                    reason.subject(),
                    new Mark(
                            Status.NOT_JUDGED,
                            0,
                            VerdictMatrix.idOfNotJudged(index, i),
                            null,
                            reason.about("").summary()));
        }
        Comparator<Mark> byWorth = Comparator.comparing((Mark mark) -> mark.status == Status.OPEN)
                .thenComparing(Mark::points)
                .thenComparing(Mark::status, Comparator.reverseOrder());
        Map<String, Mark> byStudent = new HashMap<>();
        for (Submission work : problem.submissions()) {
            Mark mark = byName.get(work.name());
            if (mark == null || (work.runnable() && mark.solution == null)) {
                mark = new Mark(
                        work.runnable() ? Status.OPEN : Status.NOT_JUDGED, 0, mark == null ? "" : mark.link, null, "");
            }
            byStudent.merge(work.student(), mark, BinaryOperator.maxBy(byWorth));
        }
        return byStudent;
    }

    private static Mark markOf(ProblemResult problem, SolutionResult solution, String link) {
        Verdict verdict = solution.verdict();
        Double score = solution.score();
        boolean isPartlyRun = solution.casesRun().size() < solution.cases().size();
        if (verdict == Verdict.CE || verdict == Verdict.SLE) {
            return new Mark(verdict == Verdict.CE ? Status.NOT_COMPILED : Status.FAILED, 0, link, solution, "");
        } else if (verdict == null
                || verdict == Verdict.JE
                || (problem.scoring() == null ? (verdict == Verdict.AC && isPartlyRun) : score == null)) {
            return new Mark(Status.OPEN, 0, link, solution, "");
        }
        double points = score != null ? score : verdict == Verdict.AC ? 1 : 0;
        // Shares of a score need not add up to it exactly.
        boolean isSolved = verdict == Verdict.AC && points >= best(problem).orElse(points) * (1 - 1e-9);
        return new Mark(isSolved ? Status.SOLVED : Status.FAILED, points, link, solution, "");
    }

    static Optional<Double> best(ProblemResult problem) {
        return problem.scoring() == null
                ? Optional.of(1.0).filter(one -> problem.error() == null)
                : Optional.ofNullable(problem.scoring().best());
    }

    boolean hasScores() {
        return problems.stream().anyMatch(problem -> problem.scoring() != null);
    }

    /** Returns " of 300", or nothing if a problem has no best score. */
    static String ofBest(List<ProblemResult> some) {
        return some.stream().allMatch(one -> best(one).isPresent())
                ? " of "
                        + Quantities.points(some.stream()
                                .mapToDouble(one -> best(one).orElseThrow())
                                .sum())
                : "";
    }
}
