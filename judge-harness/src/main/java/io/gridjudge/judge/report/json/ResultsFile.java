package io.gridjudge.judge.report.json;

import static io.gridjudge.judge.report.json.JsonFiles.map;

import io.gridjudge.judge.result.AppliedLimits;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.result.SolutionResult;
import io.gridjudge.judge.result.Submission;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code results.json}. */
public record ResultsFile(
        int formatVersion, @Nullable String shard, String meter, List<String> warnings, List<StoredProblem> problems) {
    public static ResultsFile of(Results all) {
        return new ResultsFile(
                JsonFiles.FORMAT_VERSION,
                all.shard(),
                all.meter(),
                map(all.warnings(), String::valueOf),
                map(all.problems(), StoredProblem::of));
    }

    public static Results read(Path path) throws IOException {
        ResultsFile file = JsonFiles.read(path, ResultsFile.class);
        return new Results(
                file.shard,
                file.meter,
                map(file.warnings, JsonFiles::warning),
                map(file.problems, StoredProblem::result));
    }

    /** An entry of {@code notJudged} in two parts, since a name may itself hold a colon. */
    record Skipped(String name, String reason) {}

    record StoredProblem(
            String name,
            @Nullable String error,
            @Nullable AppliedLimits limits,
            @Nullable String digest,
            boolean timeLimitDerived,
            @Nullable ScoreGroup scoring,
            List<String> warnings,
            List<String> notJudged,
            List<StoredSolution> solutions,
            List<Skipped> skipped,
            List<Submission> submissions) {
        static StoredProblem of(ProblemResult one) {
            return new StoredProblem(
                    one.name(),
                    Objects.toString(one.error(), null),
                    one.limits(),
                    one.digest(),
                    one.timeLimitDerived(),
                    one.scoring(),
                    map(one.warnings(), String::valueOf),
                    map(one.notJudged(), String::valueOf),
                    map(one.solutions(), StoredSolution::of),
                    map(one.notJudged(), why -> new Skipped(why.subject(), "" + why.about(""))),
                    one.submissions());
        }

        ProblemResult result() {
            return new ProblemResult(
                    name,
                    JsonFiles.errorOrNull(error),
                    limits,
                    digest,
                    timeLimitDerived,
                    scoring,
                    map(warnings, JsonFiles::warning),
                    map(skipped, one -> JsonFiles.warning(one.reason).about(one.name)),
                    map(solutions, StoredSolution::result),
                    submissions);
        }
    }

    record StoredSolution(
            String name,
            @Nullable Verdict verdict,
            boolean ok,
            String message,
            @Nullable Double score,
            Expectation expected,
            String language,
            @Nullable Long sourceBytes,
            AppliedLimits limits,
            List<StoredCase> cases,
            boolean confined) {
        static StoredSolution of(SolutionResult one) {
            return new StoredSolution(
                    one.name(),
                    one.verdict(),
                    one.ok(),
                    one.message(),
                    one.score(),
                    one.expected(),
                    one.language(),
                    one.sourceBytes(),
                    one.limits(),
                    map(one.cases(), StoredCase::of),
                    one.confined());
        }

        SolutionResult result() {
            List<CaseResult> runs = map(cases, StoredCase::result);
            return new SolutionResult(
                    name, verdict, ok, message, score, expected, language, sourceBytes, limits, runs, confined);
        }
    }

    record StoredCase(
            String name,
            @Nullable Verdict verdict,
            @Nullable Double cpuMillis,
            @Nullable Double wallMillis,
            @Nullable Long peakKiB,
            String message,
            boolean repeated,
            boolean reused,
            @Nullable Double score,
            List<String> phrases,
            @Nullable Evidence evidence) {
        static StoredCase of(CaseResult run) {
            return new StoredCase(
                    run.name(),
                    run.verdict(),
                    run.cpuMillis(),
                    run.wallMillis(),
                    run.peakKiB(),
                    run.message(),
                    run.repeated(),
                    run.reused(),
                    run.score(),
                    run.phrases(),
                    run.evidence());
        }

        CaseResult result() {
            return new CaseResult(
                    name, verdict, cpuMillis, wallMillis, peakKiB, message, repeated, reused, score, phrases, evidence);
        }
    }
}
