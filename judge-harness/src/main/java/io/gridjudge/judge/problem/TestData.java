package io.gridjudge.judge.problem;

import io.gridjudge.judge.result.ScoreGroup;
import io.gridjudge.judge.text.Names;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem's cases.
 *
 * @param settingsByFolder by path below {@code data/}, which is itself the empty path
 * @param scoring null for a problem that is passed or failed
 */
public record TestData(
        List<TestCase> cases,
        List<ValidatorTest> validatorTests,
        Map<String, CaseSettings> settingsByFolder,
        @Nullable Scoring scoring) {

    public static final TestData NONE = new TestData(List.of(), List.of(), Map.of(), null);

    /**
     * A case that tests the validators.
     *
     * @param output null if it is the input that is on trial
     */
    public record ValidatorTest(TestCase test, @Nullable Path output, boolean valid) {}

    /** Returns a case that is not in the folder, with the settings that it would have there. */
    public TestCase newCase(String name, Path input, Path answer) {
        CaseSettings settings = settingsByFolder.entrySet().stream()
                .filter(folder -> Names.isBelow(name, folder.getKey()))
                .max(Comparator.comparing(folder -> folder.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(new CaseSettings(List.of(), "", List.of(), Map.of()));
        return new TestCase(name, input, answer, null, settings);
    }

    public @Nullable ScoreGroup scoreGroups() {
        return scoring == null ? null : scoring.root();
    }

    public CaseScoring scoringOf(TestCase test) {
        return scoring == null ? CaseScoring.NOTHING : scoring.byCase().getOrDefault(test.name(), CaseScoring.NOTHING);
    }
}
