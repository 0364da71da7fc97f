package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Note;
import io.gridjudge.judge.report.Document.Row;
import io.gridjudge.judge.report.Document.Section;
import io.gridjudge.judge.report.Document.Table;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.report.Document.Value;
import io.gridjudge.judge.report.Document.Warning;
import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.RunResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Words how a single run has ended, and a profile. */
public final class InspectionDocuments {
    private static final int MIN_TRUSTED_SAMPLES = 50;
    private static final double MIN_SHARE = 0.005;
    private static final int MAX_TEXT_LENGTH = 100;

    private InspectionDocuments() {}

    /** Both streams have been shown, so only what the judge makes of them is left. */
    public static Document of(RunResult result) {
        CaseResult run = result.run();
        AppliedLimits limits = result.limits();
        String end =
                run.accepted() && !result.isChecked() ? "Ended well (the output is not checked)" : "" + run.verdict();
        String ofLimits = limits == null
                ? ""
                : "; the limits are " + Quantities.timeLimit(limits.cpuMillis()) + " and "
                        + Quantities.memoryLimit(limits.memoryKiB());
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Note(
                end
                        + ResultsDocument.figures(run)
                                .map(figures -> ": " + figures + ofLimits)
                                .orElse(""),
                Tone.of(run.verdict(), run.accepted())));
        Evidence all = run.evidence();
        String evidence = all == null || !result.isChecked()
                ? ""
                : CaseResults.copy(run, false, new Evidence(all.input(), null, null, all.diff(), "", null, null, null))
                        .explain();
        String reason = run.verdict() == Verdict.RTE ? ProgramOutput.firstLine(run.message()) : run.message();
        ControlChars.escapeLines((reason + "\n" + evidence).strip())
                .lines()
                .forEach(line -> blocks.add(new Note("  " + line)));
        return Document.of(result, "Run", "", blocks);
    }

    public static Document of(Profile profile) {
        CaseResult run = profile.run();
        List<Block> blocks = new ArrayList<>();
        String stopped = profile.isCutOff() ? ", until it was stopped" : "";
        blocks.add(new Note(Quantities.count(profile.samples(), "sample") + stopped + "; " + profile.gcSamples()
                + " more in garbage collection"));
        if (profile.samples() < MIN_TRUSTED_SAMPLES) {
            blocks.add(new Warning(
                    Diagnostic.warning("That is too few samples to trust", "profile a case that takes longer")));
        }
        Stream<Row> lines = profile.lines().stream()
                .filter(hot -> hot.share() >= MIN_SHARE)
                .map(hot -> row(percent(hot.share()), hot.share(), place(hot.line()), text(hot.line())));
        Stream<Row> allocations = profile.allocations().stream()
                .map(site -> row(
                        Quantities.mebibytes(site.bytes() / 1024),
                        null,
                        place(site.line()),
                        site.type(),
                        text(site.line())));
        Stream<Row> methods = profile.methods().stream()
                .filter(method -> method.ownShare() >= MIN_SHARE)
                .map(method -> row(percent(method.ownShare()), null, percent(method.totalShare()), method.name()));
        blocks.add(new Table("lines", List.of("Time", "Hottest lines", ""), Set.of(0), false, lines.toList()));
        blocks.add(new Table(
                "lines", List.of("About", "Allocation sites", "", ""), Set.of(0), false, allocations.toList()));
        blocks.add(FlameGraph.of(profile));
        blocks.add(new Table(
                "methods", List.of("Itself", "In all", "Hottest methods"), Set.of(0, 1), false, methods.toList()));
        String title = profile.problem() + ", " + profile.solution() + ": " + run.verdict() + " on " + run.name();
        var section = new Section("", title, ResultsDocument.figures(run).orElse(""), "", Tone.NONE, blocks);
        return new Document("Profile", "", Tone.NONE, List.of(), List.of(section));
    }

    private static Row row(String amount, @Nullable Double share, String... texts) {
        Value first = new Value(amount, Tone.NONE, "", "", "", share);
        return new Row(
                "",
                Tone.NONE,
                Stream.concat(Stream.of(first), Stream.of(texts).map(Value::of))
                        .map(List::of)
                        .toList());
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String place(Profile.SourceLine line) {
        return line.file() + ":" + line.number();
    }

    private static String text(Profile.SourceLine line) {
        return StringUtils.abbreviate(line.text().replace('\t', ' '), MAX_TEXT_LENGTH);
    }
}
