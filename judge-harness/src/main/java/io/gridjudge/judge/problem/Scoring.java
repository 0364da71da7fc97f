package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.ScoreGroup;
import java.util.Map;

/** What each case of a scoring problem is worth, and how the scores add up. */
public record Scoring(ScoreGroup root, Map<String, CaseScoring> byCase) {}
