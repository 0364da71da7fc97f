package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.WatchListener;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;

/** Shows the rounds of a watch: each verdict when it is known, the reason for a failure at once, and only what is news. */
public final class WatchConsole implements WatchListener {
    private static final int MAX_VERDICT_LINES = 20;
    private static final int MAX_EXPLAINED = 3;
    private static final int MAX_FILES_NAMED = 3;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    private final ConsoleRenderer console;
    private final ConsoleListener others;
    private final FrontEnd frontEnd;
    private final IOConsumer<Optional<Results>> reports;
    private final Set<String> explained = new HashSet<>();
    private List<String> earlierFailures = List.of();
    private List<Diagnostic> earlierWarnings = List.of();
    private boolean isUnderWay;
    private int verdicts;

    /** The consumer writes the reports of a round, and gets no results after one that has failed. */
    public WatchConsole(ConsoleListener others, FrontEnd frontEnd, IOConsumer<Optional<Results>> reports) {
        console = others.console;
        this.others = others;
        this.frontEnd = frontEnd;
        this.reports = reports;
    }

    @Override
    public void roundStarted(List<Path> changedFiles) {
        String files =
                Shortlist.inOneLine(changedFiles.stream().map(Names::ofFile).toList(), MAX_FILES_NAMED);
        console.info(isUnderWay ? "Cancelled by a newer change" : "");
        console.info(LocalTime.now(ZoneId.systemDefault()).format(TIME)
                + (files.isEmpty() ? " Judging" : " Changed: " + files));
        isUnderWay = true;
        verdicts = 0;
        explained.clear();
    }

    @Override
    public void caseJudged(String problem, String solution, CaseResult result) {
        if (!result.reused() && (verdicts++ < MAX_VERDICT_LINES || console.verbose())) {
            String name = problem + ", " + solution + " on " + result.name();
            String figures = ResultsDocument.figures(result)
                    .map(text -> " (" + text + ")")
                    .orElse("");
            console.info(
                    "  " + StringUtils.rightPad("" + result.verdict(), 4) + name + figures,
                    Tone.of(result.verdict(), result.accepted()));
        }
    }

    @Override
    public void caseFailed(String problem, String solution, CaseResult result) {
        Failure failure = Failure.of("", problem, solution, result.describe(), Tone.BAD, result, frontEnd);
        if (!result.reused() && explained.size() < MAX_EXPLAINED && explained.add(failure.subject())) {
            console.explain(failure);
        }
    }

    @Override
    public void progress(String status) {
        if (verdicts > MAX_VERDICT_LINES) {
            others.progress(status);
        }
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        others.diagnostic(diagnostic);
    }

    @Override
    public void roundEnded(Results results) {
        Document document = new ResultsDocument(results, frontEnd).document();
        List<Failure> failures = document.all(Failure.class);
        console.showFailures(
                failures,
                one -> !explained.contains(one.subject())
                        && !earlierFailures.contains(one.subject() + one.explanation()));
        earlierFailures =
                failures.stream().map(one -> one.subject() + one.explanation()).toList();
        List<Diagnostic> warnings = console.warningsOf(document);
        warnings.stream().filter(warning -> !earlierWarnings.contains(warning)).forEach(console::show);
        earlierWarnings = warnings;
        end(Optional.of(results), document.title() + ": " + document.summary(), document.tone());
    }

    @Override
    public void roundFailed(Diagnostic error) {
        console.show(error);
        earlierFailures = List.of();
        end(Optional.empty(), "Nothing could be judged", Tone.BAD);
    }

    private void end(Optional<Results> results, String summary, Tone tone) {
        isUnderWay = false;
        try {
            reports.accept(results);
        } catch (IOException | UncheckedIOException e) {
            console.show(JudgeException.of(e).diagnostic(frontEnd).about("the reports"));
        }
        console.info(summary, tone);
        console.info("Watching for changes; press Ctrl-C to stop");
    }
}
