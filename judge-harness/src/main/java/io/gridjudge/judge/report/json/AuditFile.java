package io.gridjudge.judge.report.json;

import static io.gridjudge.judge.report.json.JsonFiles.map;

import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.result.AuditedProblem.Gap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code audit.json}. */
public record AuditFile(int formatVersion, long seed, List<StoredProblem> problems) {
    public static AuditFile of(Audit audit) {
        return new AuditFile(JsonFiles.FORMAT_VERSION, audit.seed(), map(audit.problems(), StoredProblem::of));
    }

    public static Audit read(Path path) throws IOException {
        AuditFile file = JsonFiles.read(path, AuditFile.class);
        return new Audit(file.seed, map(file.problems, StoredProblem::result));
    }

    record StoredProblem(
            String name,
            @Nullable String error,
            int mutants,
            int caught,
            int undecided,
            int untried,
            int inputsTried,
            List<Gap> gaps,
            List<String> disagreements,
            List<AuditedProblem.Load> loads,
            AuditedProblem.@Nullable HeavyInput heavyInput,
            List<String> saved,
            List<String> warnings) {
        static StoredProblem of(AuditedProblem one) {
            return new StoredProblem(
                    one.name(),
                    Objects.toString(one.error(), null),
                    one.mutants(),
                    one.caught(),
                    one.undecided(),
                    one.untried(),
                    one.inputsTried(),
                    one.gaps(),
                    map(one.disagreements(), String::valueOf),
                    one.loads(),
                    one.heavyInput(),
                    one.saved(),
                    map(one.warnings(), String::valueOf));
        }

        AuditedProblem result() {
            return new AuditedProblem(
                    name,
                    JsonFiles.errorOrNull(error),
                    mutants,
                    caught,
                    undecided,
                    untried,
                    inputsTried,
                    gaps,
                    map(disagreements, JsonFiles::warning),
                    loads,
                    heavyInput,
                    saved,
                    map(warnings, JsonFiles::warning));
        }
    }
}
