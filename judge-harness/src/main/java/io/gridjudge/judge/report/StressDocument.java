package io.gridjudge.judge.report;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.report.Document.Block;
import io.gridjudge.judge.report.Document.Tone;
import io.gridjudge.judge.result.StressResult;
import io.gridjudge.judge.text.Globs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Words a stress test: its counterexample, or what its pass is worth. */
public record StressDocument(StressResult result, FrontEnd frontEnd) {

    public Document document() {
        StressResult.Counterexample found = result.counterexample();
        List<Block> blocks = new ArrayList<>();
        if (found != null && result.failedRun() != null) {
            String replay = frontEnd.command(
                    Goal.STRESS,
                    Map.of(Option.PROBLEM, Globs.literal(result.problem()), Option.STRESS_SEED, "" + result.seed()));
            String message = found.verdict() + " on " + found.input() + ": "
                    + result.failedRun().message();
            blocks.add(new Document.Failure(
                    "counterexample",
                    result.problem() + ", " + found.solution(),
                    message,
                    Tone.BAD,
                    result.failedRun(),
                    replay));
        }
        return new Document(
                found == null ? "Stress test passed" : "Stress test failed",
                result.problem() + ": " + result.summary(),
                found == null ? Tone.GOOD : Tone.BAD,
                List.of(),
                blocks);
    }
}
