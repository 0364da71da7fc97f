package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.text.Names;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A problem's cases. Folders are named by their path below {@code data/}. A pass-fail problem has no scoring. */
public record TestData(
        List<TestCase> cases,
        List<ValidatorTest> validatorTests,
        Map<String, CaseSettings> settingsByFolder,
        @Nullable Scoring scoring) {

    // Low enough that no sum of scores overflows.
    public static final double MAX_SCORE = 1e100;

    /** A case that tests the output validators, or without an output the input validators. An example is an output that is shown to solvers. */
    public record ValidatorTest(TestCase test, @Nullable Path output, boolean valid, boolean isExample) {}

    /** Returns a case that is not in the folder, with the settings that it would have there. */
    public TestCase newCase(String name, Path input, Path answer) {
        CaseSettings settings = settingsByFolder.entrySet().stream()
                .filter(folder -> Names.isBelow(name, folder.getKey()))
                .max(Comparator.comparing(folder -> folder.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(new CaseSettings(List.of(), "", List.of(), Map.of()));
        return new TestCase(name, input, answer, null, List.of(), settings);
    }

    public @Nullable ScoreGroup scoreGroups() {
        return scoring == null ? null : scoring.root();
    }

    public CaseScoring scoringOf(TestCase test) {
        return scoring == null ? CaseScoring.NOTHING : scoring.byCase().getOrDefault(test.name(), CaseScoring.NOTHING);
    }

    /** What each case of a scoring problem is worth, and how the scores add up. */
    public record Scoring(ScoreGroup root, Map<String, CaseScoring> byCase) {}

    /** What one case scores unless the validator gives a score. If {@code accepted} is null, it has to give one. */
    public record CaseScoring(
            ValidatorScorePolicy validatorScore, @Nullable Double accepted, double rejected) {
        /** For a sample, or a problem without scores. */
        static final CaseScoring NOTHING = new CaseScoring(ValidatorScorePolicy.IGNORED, 0.0, 0);

        /** What becomes of a score from the validator. */
        public enum ValidatorScorePolicy {
            IGNORED,
            /** The case's group is passed or failed as a whole. */
            FORBIDDEN,
            /** A score or a multiplier, from 0 up to {@code accepted}, and for accepted runs only. */
            BOUNDED,
            /** Any number. */
            FREE
        }
    }
}
