package io.gridjudge.judge.report;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.RunResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Shows how a single run has ended, or a profile. */
public record InspectionConsole(ConsoleReport console) {
    private static final int MIN_TRUSTED_SAMPLES = 50;
    private static final double MIN_SHARE = 0.005;
    private static final int MAX_TEXT_LENGTH = 100;

    /** Both streams have been shown, so only what the judge makes of them is left. */
    public void show(RunResult result) {
        CaseResult run = result.run();
        AppliedLimits limits = result.limits();
        String end =
                run.accepted() && !result.isChecked() ? "Ended well (the output is not checked)" : "" + run.verdict();
        String ofLimits = limits == null
                ? ""
                : "; the limits are " + Quantities.timeLimit(limits.cpuMillis()) + " and "
                        + Quantities.memoryLimit(limits.memoryKiB());
        console.info(console.coloured(end, run.accepted())
                + ResultTexts.figures(run)
                        .map(figures -> ": " + figures + ofLimits)
                        .orElse(""));
        Evidence all = run.evidence();
        String evidence = all == null
                ? ""
                : CaseResults.copy(run, false, new Evidence(all.input(), null, null, all.diff(), "", null, null))
                        .explain();
        String reason = run.verdict() == Verdict.RTE ? ProgramOutput.firstLine(run.message()) : run.message();
        ControlChars.escapeLines((reason + "\n" + (result.isChecked() ? evidence : "")).strip())
                .lines()
                .forEach(line -> console.info("  " + line));
    }

    public void show(Profile profile) {
        CaseResult run = profile.run();
        console.info("");
        console.info(ControlChars.escape(
                        profile.problem() + ", " + profile.solution() + ": " + run.verdict() + " on " + run.name())
                + ResultTexts.figures(run).map(figures -> " (" + figures + ")").orElse(""));
        console.info(
                Quantities.count(profile.samples(), "sample") + (profile.isCutOff() ? ", until it was stopped" : "")
                        + "; " + profile.gcSamples() + " more in garbage collection");
        if (profile.samples() < MIN_TRUSTED_SAMPLES) {
            console.warn("That is too few samples to trust; profile a case that takes longer");
        }
        table(
                List.of("Itself", "In all", "Hottest methods"),
                2,
                profile.methods().stream()
                        .filter(method -> method.ownShare() >= MIN_SHARE)
                        .map(method ->
                                List.of(percent(method.ownShare()), percent(method.totalShare()), method.name())));
        table(
                List.of("Time", "Hottest lines", ""),
                1,
                profile.lines().stream()
                        .filter(hot -> hot.share() >= MIN_SHARE)
                        .map(hot -> List.of(percent(hot.share()), place(hot.line()), text(hot.line()))));
        table(
                List.of("About", "Allocation sites", "", ""),
                1,
                profile.allocations().stream()
                        .map(site -> List.of(
                                Quantities.mebibytes(site.bytes() / 1024),
                                place(site.line()),
                                site.type(),
                                text(site.line()))));
    }

    private void table(List<String> header, int figures, Stream<List<String>> rows) {
        List<List<String>> table = Stream.concat(Stream.of(header), rows)
                .map(row -> row.stream().map(ControlChars::escape).toList())
                .toList();
        if (table.size() > 1) {
            console.info("");
            new Table(table, Set.copyOf(IntStream.range(0, figures).boxed().toList()))
                    .lines()
                    .forEach(console::info);
        }
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String place(Profile.SourceLine line) {
        return line.file() + ":" + line.number();
    }

    private static String text(Profile.SourceLine line) {
        return StringUtils.abbreviate(line.text().replace('\t', ' '), MAX_TEXT_LENGTH);
    }
}
