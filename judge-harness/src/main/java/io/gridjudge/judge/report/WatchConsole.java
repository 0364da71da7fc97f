package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.WatchListener;
import io.gridjudge.judge.report.Document.Failure;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
    private final Set<String> inHand = new HashSet<>();
    private Map<String, List<String>> earlierFailures = Map.of();
    private List<Diagnostic> earlierWarnings = List.of();
    private boolean hasChangedProblems;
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
    public void problemsChanged(List<String> problems) {
        hasChangedProblems = !problems.isEmpty();
        if (hasChangedProblems) {
            inHand.clear();
            inHand.addAll(problems);
        }
    }

    @Override
    public void caseJudged(String problem, String solution, CaseResult result) {
        if (!result.reused() && !hasChangedProblems && !earlierFailures.isEmpty()) {
            // Something that it depends on has changed.
            inHand.add(problem);
        }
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
        Map<String, List<String>> failures = new HashMap<>();
        List<ProblemResult> shown = new ArrayList<>();
        List<String> old = new ArrayList<>();
        for (ProblemResult problem : results.problems()) {
            List<String> own = documentOf(results, List.of(problem)).all(Failure.class).stream()
                    .map(WatchConsole::identity)
                    .toList();
            failures.put(problem.name(), own);
            if (earlierFailures.isEmpty()
                    || inHand.contains(problem.name())
                    || !earlierFailures.getOrDefault(problem.name(), List.of()).containsAll(own)) {
                shown.add(problem);
            } else {
                old.addAll(own);
            }
        }
        Set<String> known =
                earlierFailures.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        earlierFailures = failures;
        Document document = documentOf(results, shown);
        Document whole = documentOf(results, results.problems());
        console.showFailures(
                document.all(Failure.class),
                one -> !explained.contains(one.subject()) && !known.contains(identity(one)));
        List<Diagnostic> warnings = console.warningsOf(whole);
        warnings.stream().filter(warning -> !earlierWarnings.contains(warning)).forEach(console::show);
        earlierWarnings = warnings;
        if (shown.isEmpty()) {
            end(Optional.of(results), whole.title() + ": " + whole.summary(), whole.tone());
            return;
        } else if (!old.isEmpty()) {
            console.info("Other problems still have " + Quantities.count(old.size(), "failure"));
        }
        String names =
                Shortlist.inOneLine(shown.stream().map(ProblemResult::name).toList(), MAX_FILES_NAMED);
        String subject = shown.size() < results.problems().size() ? names + ": " : "";
        boolean isUnsolved = document.tone() == Tone.GOOD
                && shown.stream().allMatch(problem -> problem.solutions().isEmpty());
        end(
                Optional.of(results),
                subject
                        + (isUnsolved
                                ? "There is no solution to judge yet"
                                : document.title() + ": " + document.summary()),
                isUnsolved ? Tone.NONE : document.tone());
    }

    private Document documentOf(Results all, List<ProblemResult> problems) {
        return new ResultsDocument(new Results(all.shard(), all.meter(), all.warnings(), problems), frontEnd)
                .document();
    }

    /** A failure is the same while its message and its standard error are, although the run's figures and files may differ. */
    private static String identity(Failure failure) {
        return failure.subject()
                + failure.message()
                + Optional.ofNullable(failure.run())
                        .map(CaseResult::evidence)
                        .map(Evidence::errors)
                        .orElse("");
    }

    @Override
    public void roundFailed(Diagnostic error) {
        console.show(error);
        earlierFailures = Map.of();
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
