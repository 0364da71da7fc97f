package io.gridjudge.judge.report;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes JUnit XML: a suite for each problem, and a test for each run. A verdict that is expected passes. */
final class JunitXmlReport {
    private enum Status {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private record Test(String className, String name, double millis, Status status, String message) {}

    private final RerunCommand rerun;

    JunitXmlReport(RerunCommand rerun) {
        this.rerun = rerun;
    }

    void write(Results results, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            for (ProblemResult problem : results.problems()) {
                writeSuite(xml, problem.name(), tests(problem));
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private List<Test> tests(ProblemResult problem) {
        List<Test> tests = new ArrayList<>();
        if (problem.error() != null) {
            tests.add(new Test(problem.name(), "problem", 0, Status.ERROR, problem.error()));
        }
        problem.notJudged().forEach(reason -> tests.add(new Test(problem.name(), reason, 0, Status.SKIPPED, reason)));
        problem.solutions().forEach(solution -> addTests(problem.name(), solution, tests));
        return tests;
    }

    private void addTests(String problem, SolutionResult solution, List<Test> tests) {
        // CI servers take what precedes the last dot for a package.
        String className = problem + "." + solution.name().replace('.', '_');
        int before = tests.size();
        for (CaseResult run : solution.cases()) {
            Verdict verdict = run.verdict();
            if (verdict != null) {
                boolean ok = !solution.isUnexpected(run);
                String message = ok
                        ? ""
                        : verdict + ": " + run.message() + "\nRerun: " + rerun.of(problem, solution.name(), run.name());
                tests.add(new Test(
                        className,
                        run.name(),
                        Objects.requireNonNullElse(run.wallMillis(), 0.0),
                        status(ok, verdict),
                        message));
            }
        }
        if (solution.onlyCompiled()) {
            tests.add(new Test(className, "expectation", 0, Status.SKIPPED, solution.message()));
        }
        // What no single case shows: a compile error, or a required verdict that never came.
        boolean neverRan = tests.size() == before && solution.verdict() != null;
        if (neverRan || (!solution.ok() && solution.unexpectedCases().isEmpty())) {
            String message = solution.message() + "\nRerun: " + rerun.of(problem, solution.name(), null);
            tests.add(new Test(className, "expectation", 0, status(solution.ok(), solution.verdict()), message));
        }
    }

    private static Status status(boolean ok, @Nullable Verdict verdict) {
        return ok ? Status.PASSED : verdict == Verdict.JE ? Status.ERROR : Status.FAILURE;
    }

    private static void writeSuite(XMLStreamWriter xml, String name, List<Test> tests) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", ControlChars.escape(name));
        xml.writeAttribute("tests", Integer.toString(tests.size()));
        xml.writeAttribute("failures", count(tests, Status.FAILURE));
        xml.writeAttribute("errors", count(tests, Status.ERROR));
        xml.writeAttribute("skipped", count(tests, Status.SKIPPED));
        xml.writeAttribute(
                "time", seconds(tests.stream().mapToDouble(Test::millis).sum()));
        for (Test test : tests) {
            xml.writeCharacters("\n  ");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", ControlChars.escape(test.className()));
            xml.writeAttribute("name", ControlChars.escape(test.name()));
            xml.writeAttribute("time", seconds(test.millis()));
            if (test.status() != Status.PASSED) {
                xml.writeStartElement(test.status().name().toLowerCase(Locale.ROOT));
                xml.writeAttribute("message", ControlChars.escape(ProgramOutput.firstLine(test.message())));
                xml.writeCharacters(ControlChars.escapeLines(test.message()));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Test> tests, Status status) {
        return Long.toString(
                tests.stream().filter(test -> test.status() == status).count());
    }

    private static String seconds(double millis) {
        return BigDecimal.valueOf(Math.round(millis), 3).toPlainString();
    }
}
