package io.gridjudge.judge.command;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.WatchRequest;
import io.gridjudge.judge.report.AuditDocument;
import io.gridjudge.judge.report.ComparisonDocument;
import io.gridjudge.judge.report.ConsoleListener;
import io.gridjudge.judge.report.ConsoleRenderer;
import io.gridjudge.judge.report.Document;
import io.gridjudge.judge.report.InspectionDocuments;
import io.gridjudge.judge.report.ReportsPreloader;
import io.gridjudge.judge.report.ResultsDocument;
import io.gridjudge.judge.report.WatchConsole;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.RunResult;
import io.gridjudge.judge.result.StressResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;

/** A goal with its options. Every goal goes one way: clear the old reports, compile, call the judge, show, and write. */
public final class Command {
    private final Goal goal;
    private final Arguments arguments;
    private final Host host;
    private final Host.Terminal terminal;
    private final FrontEnd frontEnd;
    private final ConsoleRenderer console;
    private final ConsoleListener listener;
    private final Path reportsDirectory;
    private final Reports reports;

    public Command(Goal goal, Arguments arguments, Host host) {
        this.goal = goal;
        this.arguments = arguments;
        this.host = host;
        terminal = host.terminal();
        frontEnd = host.frontEnd();
        console = new ConsoleRenderer(this::print, terminal.showsColour(), terminal.isVerbose());
        Consumer<String> statusLine = terminal.statusLine();
        listener = statusLine == null
                ? new ConsoleListener(
                        console, line -> terminal.log().accept(Severity.INFO, line), ConsoleListener.PAUSE_IN_A_LOG)
                : new ConsoleListener(console, statusLine, ConsoleListener.PAUSE_IN_A_STATUS_LINE);
        reportsDirectory = arguments
                .path(Option.REPORTS_DIRECTORY)
                .orElse(host.buildDirectory().resolve("judge-reports"));
        reports = new Reports(reportsDirectory, frontEnd);
    }

    /** A goal that is run for what it prints does so even if the log is quiet. Standard output then holds only a run's own. */
    private void print(Severity severity, String line) {
        if (terminal.isQuiet()
                && severity != Severity.ERROR
                && Set.of(Goal.RUN, Goal.WATCH, Goal.PROFILE, Goal.BUNDLE).contains(goal)) {
            (goal == Goal.RUN ? terminal.err() : terminal.out()).println(line);
        } else {
            terminal.log().accept(severity, line);
        }
    }

    /** Shows something that the front end has to say. */
    public void show(Diagnostic diagnostic) {
        console.show(diagnostic);
    }

    /** Throws {@link JudgeException} if the goal cannot be carried out at all. */
    public Exit execute() throws IOException {
        reports.clear(goal);
        if (goal == Goal.REPORT) {
            return Exit.of(report(), "Not as expected:");
        }
        // A new problem needs nothing of the build, and a watch compiles whenever a problem does.
        if (goal != Goal.NEW && goal != Goal.WATCH) {
            host.compile();
        }
        try (Judge judge = Judge.open(config())) {
            Selection selection = arguments.applyTo(
                    new Selection().problems(host.startFolder().problems()));
            Optional.ofNullable(host.startFolder().solution()).ifPresent(selection::solutionFile);
            return Exit.of(
                    call(judge, selection),
                    switch (goal) {
                        case ADD -> "Not saved:";
                        case BUNDLE -> "Not written:";
                        case NEW -> "Not imported:";
                        default -> "Not as expected:";
                    });
        }
    }

    JudgeConfig config() {
        StartFolder start = host.startFolder();
        JudgeConfig config = new JudgeConfig(
                        arguments.path(Option.PROBLEMS_DIRECTORY).orElse(start.problemsDirectory()))
                .baseDirectory(start.top())
                .frontEnd(frontEnd);
        // What an import compiles is kept for the verification after it.
        config.cacheDirectory(host.buildDirectory().resolve("judge-cache"));
        if (goal != Goal.NEW) {
            config.workDirectory(host.buildDirectory());
        }
        if (goal == Goal.VERIFY || goal == Goal.WATCH) {
            config.failedOutputsDirectory(reports.failedOutputsDirectory());
        }
        host.configure(config);
        return arguments.applyTo(config);
    }

    private List<? extends Outcome> call(Judge judge, Selection selection) throws IOException {
        return switch (goal) {
            case VERIFY -> {
                Results results = judge.verify(selection, new ReportsPreloader(listener, frontEnd));
                yield reported(results, new ResultsDocument(results, frontEnd).document(), reports::write);
            }
            case COMPARE -> {
                Comparison comparison = judge.compare(selection, arguments.applyTo(new CompareRequest()), listener);
                yield reported(comparison, new ComparisonDocument(comparison, frontEnd).document(), reports::write);
            }
            case AUDIT -> {
                Audit audit = judge.audit(selection, arguments.applyTo(new AuditRequest(reportsDirectory)), listener);
                yield reported(audit, new AuditDocument(audit, frontEnd).document(), reports::write);
            }
            case STRESS -> {
                StressResult stress =
                        judge.stress(selection, arguments.applyTo(new StressRequest(reportsDirectory)), listener);
                reports.write(stress);
                console.info("Reports: " + reportsDirectory);
                yield List.of(stress);
            }
            case PROFILE -> {
                Profile profile = judge.profile(selection, listener);
                console.show(InspectionDocuments.of(profile));
                console.info("");
                console.info("Flame graph: " + reports.write(profile));
                yield List.of();
            }
            case NEW ->
                List.of(judge.newProblem(
                        arguments.text(Option.PROBLEM).orElse(null),
                        arguments.path(Option.FROM).orElse(null),
                        listener));
            case ADD -> List.of(judge.add(selection, arguments.applyTo(new AddRequest()), listener));
            case BUNDLE ->
                List.of(judge.bundle(
                        selection,
                        arguments.applyTo(
                                new BundleRequest(host.buildDirectory().resolve("judge-bundles"))),
                        listener));
            case RUN -> run(judge, selection);
            case WATCH -> watch(judge, selection);
            case REPORT -> throw new IllegalStateException("it needs no judge");
        };
    }

    private <T extends Outcome> List<T> reported(T outcome, Document document, IOConsumer<T> writer)
            throws IOException {
        console.show(document);
        writer.accept(outcome);
        console.info("Reports: " + reportsDirectory);
        return List.of(outcome);
    }

    private List<RunResult> run(Judge judge, Selection selection) throws IOException {
        RunRequest request =
                arguments.text(Option.CASE).isEmpty() ? new RunRequest().input(terminal.in()) : new RunRequest();
        RunResult result;
        try (ShownStream output = new ShownStream(terminal.out());
                ShownStream errors = new ShownStream(terminal.err())) {
            result = judge.run(selection, arguments.applyTo(request).streams(output, errors), listener);
        }
        console.show(InspectionDocuments.of(result));
        return List.of(result);
    }

    private List<Outcome> watch(Judge judge, Selection selection) {
        WatchRequest request = arguments.applyTo(new WatchRequest());
        console.info("Reports: " + reportsDirectory);
        try {
            judge.watch(selection, request, new WatchConsole(listener, frontEnd, results -> {
                if (results.isPresent()) {
                    reports.write(results.get());
                } else {
                    reports.clear(goal);
                }
            }));
        } catch (CancellationException interrupted) {
            // That is how an IDE ends it.
        }
        return List.of();
    }

    private List<Outcome> report() throws IOException {
        List<Path> places =
                arguments.paths(Option.FROM).isEmpty() ? List.of(reportsDirectory) : arguments.paths(Option.FROM);
        List<Comparison> comparisons = Reports.readComparisons(places);
        Optional<Results> results = Reports.readResults(places);
        if (comparisons.isEmpty() && results.isEmpty()) {
            throw new JudgeException(
                    "found no results in " + StringUtils.join(places, ", "),
                    ui -> "run " + ui.name(Goal.VERIFY) + " first, or name the results with " + ui.flag(Option.FROM));
        }
        comparisons.forEach(comparison -> console.show(new ComparisonDocument(comparison, frontEnd).document()));
        if (!comparisons.isEmpty()) {
            // The pages have room for one, and must not hide a failure.
            reports.write(Collections.max(comparisons, Comparator.comparing(Comparison::status)));
        }
        if (results.isPresent()) {
            console.show(new ResultsDocument(results.get(), frontEnd).document());
            reports.write(results.get());
        }
        console.info("Reports: " + reportsDirectory);
        return Stream.<Outcome>concat(comparisons.stream(), results.stream()).toList();
    }
}
