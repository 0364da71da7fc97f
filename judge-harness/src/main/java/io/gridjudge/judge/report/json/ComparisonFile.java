package io.gridjudge.judge.report.json;

import static io.gridjudge.judge.report.json.JsonFiles.map;

import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code comparison.json}. */
public record ComparisonFile(
        int formatVersion,
        String meter,
        @Nullable String baseline,
        @Nullable Double maxSlowdown,
        List<StoredProblem> problems,
        boolean confined) {
    public static ComparisonFile of(Comparison all) {
        List<StoredProblem> problems = map(all.problems(), StoredProblem::of);
        return new ComparisonFile(
                JsonFiles.FORMAT_VERSION, all.meter(), all.baseline(), all.maxSlowdown(), problems, all.confined());
    }

    public static Comparison read(Path path) throws IOException {
        ComparisonFile file = JsonFiles.read(path, ComparisonFile.class);
        return new Comparison(
                file.meter, file.baseline, file.maxSlowdown, map(file.problems, StoredProblem::result), file.confined);
    }

    record StoredProblem(
            String name,
            @Nullable String error,
            int rounds,
            @Nullable String heaviestCase,
            Map<String, Double> emptyProgramMillis,
            List<String> notes,
            List<ComparedSolution> solutions) {
        static StoredProblem of(ComparedProblem one) {
            return new StoredProblem(
                    one.name(),
                    Objects.toString(one.error(), null),
                    one.rounds(),
                    one.heaviestCase(),
                    one.emptyProgramMillis(),
                    one.notes(),
                    one.solutions());
        }

        ComparedProblem result() {
            return new ComparedProblem(
                    name, JsonFiles.errorOrNull(error), rounds, heaviestCase, emptyProgramMillis, notes, solutions);
        }
    }
}
