package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Writes JUnit XML: a suite for each problem, and a test for each run. A verdict that is expected passes. */
public record JunitXmlReport(FrontEnd frontEnd) {
    /** The element is {@code failure}, {@code error} or {@code skipped}, and empty for a test that passes. */
    private record Test(String className, String name, double millis, String element, String message) {}

    public String of(Results results) throws IOException {
        List<View> suites = results.problems().stream().map(this::suite).toList();
        return new View().with("suites", suites).render("junit.xml", StringEscapeUtils::escapeXml10);
    }

    private View suite(ProblemResult problem) {
        List<Test> tests = new ArrayList<>();
        if (problem.error() != null) {
            tests.add(new Test(problem.name(), "problem", 0, "error", "" + problem.error()));
        }
        problem.notJudged().forEach(why -> tests.add(new Test(problem.name(), "" + why, 0, "skipped", "" + why)));
        problem.solutions().forEach(solution -> addTests(problem.name(), solution, tests));
        List<String> elements = tests.stream().map(Test::element).toList();
        View suite = new View().with("name", problem.name()).with("count", tests.size());
        List.of("failure", "error", "skipped").forEach(kind -> suite.with(kind, Collections.frequency(elements, kind)));
        suite.with("time", seconds(tests.stream().mapToDouble(Test::millis).sum()));
        return suite.with("tests", tests.stream().map(JunitXmlReport::view).toList());
    }

    private void addTests(String problem, SolutionResult solution, List<Test> tests) {

        // CI servers take what precedes the last dot for a package.
        String className = problem + "." + solution.name().replace('.', '_');
        for (CaseResult run : solution.casesRun()) {
            String message = run.verdict() + ": " + run.message();
            message = solution.isUnexpected(run) ? explained(problem, solution, message, run) : message;
            double millis = Objects.requireNonNullElse(run.wallMillis(), 0.0);
            tests.add(new Test(className, run.name(), millis, elementFor(solution.status(run)), message));
        }
        if (solution.onlyCompiled()) {
            tests.add(new Test(className, "expectation", 0, "skipped", solution.message()));
        }
        // What no single case shows: a compile error, or a required verdict that never came.
        boolean neverRan = solution.casesRun().isEmpty() && solution.verdict() != null;
        if (neverRan || (!solution.ok() && solution.unexpectedCases().isEmpty())) {
            String message = explained(problem, solution, solution.message(), null);
            tests.add(new Test(className, "expectation", 0, elementFor(solution.status()), message));
        }
    }

    private String explained(String problem, SolutionResult solution, String message, @Nullable CaseResult run) {
        return Failure.of("", problem, solution.name(), message, Tone.BAD, run, frontEnd)
                .explanation();
    }

    private static String elementFor(Outcome.Status status) {
        return status == Outcome.Status.PASSED ? "" : status == Outcome.Status.FAILED ? "failure" : "error";
    }

    private static View view(Test test) {
        View view = new View().with("className", test.className).with("name", test.name);
        view.with("time", seconds(test.millis)).with("element", test.element);
        return view.with("summary", ProgramOutput.firstLine(test.message)).withLines("message", test.message);
    }

    private static String seconds(double millis) {
        return BigDecimal.valueOf(Math.round(millis), 3).toPlainString();
    }
}
