package io.gridjudge.judge;

import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.execution.Shard;
import io.gridjudge.judge.problem.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to judge.
 *
 * @param languages empty for all
 */
public record Selection(
        NameFilter problems,
        NameFilter solutions,
        NameFilter cases,
        List<String> languages,
        @Nullable Shard shard) {
    public boolean takes(Language language) {
        return languages.isEmpty() || languages.stream().anyMatch(language::isCalled);
    }
}
