package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.result.CaseResult;

/** A case's result, and a digest of the files that its evidence names. */
public record JudgedCase(CaseResult result, String outputsDigest) {
    JudgedCase reused() {
        return new JudgedCase(CaseResults.copy(result, true, result.evidence()), outputsDigest);
    }
}
