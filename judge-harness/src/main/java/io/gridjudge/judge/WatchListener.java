package io.gridjudge.judge;

import io.gridjudge.judge.result.Results;
import java.nio.file.Path;
import java.util.List;

/** Follows {@link Judge#watch}. Between a round's start and its end come the events of {@code verify}. */
public interface WatchListener extends JudgeListener {
    /** A round begins, for these changes; the first has none. If the round before it has not ended, it was cancelled. */
    default void roundStarted(List<Path> changedFiles) {}

    /** Follows the start of a round, and names the problems whose own files or solutions have changed. */
    default void problemsChanged(List<String> problems) {}

    /** All that is selected has its result, made in this round or reused. */
    default void roundEnded(Results results) {}

    /** Nothing could be judged, as when the shared {@code judge.yaml} is broken. The watch goes on. */
    default void roundFailed(Diagnostic error) {}
}
