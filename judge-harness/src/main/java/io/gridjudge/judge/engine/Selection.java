package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to judge.
 *
 * @param languages empty for all
 */
public record Selection(
        Filter problems,
        Filter solutions,
        Filter cases,
        List<String> languages,
        @Nullable Shard shard) {
    public boolean takes(Language language) {
        return languages.isEmpty() || languages.stream().anyMatch(language::isCalled);
    }
}
