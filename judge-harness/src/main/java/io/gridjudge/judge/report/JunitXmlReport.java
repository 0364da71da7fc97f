package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes JUnit XML: a suite for each problem, and a test for each run. A verdict that is expected passes. */
public record JunitXmlReport(FrontEnd frontEnd) {

    /** The element is {@code failure}, {@code error} or {@code skipped}, and empty for a test that passes. */
    private record Test(String className, String name, double millis, String element, String message) {}

    public void write(Results results, OutputStream out) throws IOException {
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
            tests.add(new Test(problem.name(), "problem", 0, "error", "" + problem.error()));
        }
        for (Diagnostic reason : problem.notJudged()) {
            tests.add(new Test(problem.name(), reason.toString(), 0, "skipped", reason.toString()));
        }
        problem.solutions().forEach(solution -> addTests(problem.name(), solution, tests));
        return tests;
    }

    private void addTests(String problem, SolutionResult solution, List<Test> tests) {
        RerunCommand rerun = new RerunCommand(frontEnd);
        // CI servers take what precedes the last dot for a package.
        String className = problem + "." + solution.name().replace('.', '_');

        for (CaseResult run : solution.casesRun()) {
            String message = run.verdict() + ": " + run.message();
            String command = solution.isUnexpected(run) ? rerun.of(problem, solution.name(), run.name()) : "";
            double millis = Objects.requireNonNullElse(run.wallMillis(), 0.0);
            String element = elementFor(solution.status(run));
            tests.add(new Test(className, run.name(), millis, element, message + "\nRerun: " + command));
        }
        if (solution.onlyCompiled()) {
            tests.add(new Test(className, "expectation", 0, "skipped", solution.message()));
        }
        // What no single case shows: a compile error, or a required verdict that never came.
        boolean neverRan = solution.casesRun().isEmpty() && solution.verdict() != null;
        if (neverRan || (!solution.ok() && solution.unexpectedCases().isEmpty())) {
            String message = solution.message() + "\nRerun: " + rerun.of(problem, solution.name(), "");
            tests.add(new Test(className, "expectation", 0, elementFor(solution.status()), message));
        }
    }

    private static String elementFor(Outcome.Status status) {
        return status == Outcome.Status.PASSED ? "" : status == Outcome.Status.FAILED ? "failure" : "error";
    }

    private static void writeSuite(XMLStreamWriter xml, String name, List<Test> tests) throws XMLStreamException {
        List<String> elements = tests.stream().map(Test::element).toList();
        xml.writeCharacters("\n");
        start(xml, "testsuite", "name", name, "tests", tests.size());
        xml.writeAttribute("failures", "" + Collections.frequency(elements, "failure"));
        xml.writeAttribute("errors", "" + Collections.frequency(elements, "error"));
        xml.writeAttribute("skipped", "" + Collections.frequency(elements, "skipped"));
        double millis = tests.stream().mapToDouble(Test::millis).sum();
        xml.writeAttribute("time", seconds(millis));
        for (Test test : tests) {
            xml.writeCharacters("\n  ");
            start(xml, "testcase", "classname", test.className(), "name", test.name(), "time", seconds(test.millis()));
            if (!test.element().isEmpty()) {
                start(xml, test.element(), "message", ProgramOutput.firstLine(test.message()));
                xml.writeCharacters(ControlChars.escapeLines(test.message()));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** Takes the attributes' names and values in turn. */
    private static void start(XMLStreamWriter xml, String element, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), ControlChars.escape(attributes[i + 1].toString()));
        }
    }

    private static String seconds(double millis) {
        return BigDecimal.valueOf(Math.round(millis), 3).toPlainString();
    }
}
