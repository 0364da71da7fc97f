package io.gridjudge.judge.goal.watch;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.problem.SourceNames;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notices a file that the rounds themselves write, such as a log of the watch, which would start rounds for ever. */
final class SelfInflictedChanges {
    private static final int MAX_ROUNDS_IN_A_ROW = 3;
    private static final Pattern ALWAYS_WATCHED = Pattern.compile("(?s).*\\.(in|ans|yaml|xml)");

    private final Map<Path, Integer> roundsInARow = new HashMap<>();
    private final Set<Path> sources = new HashSet<>();
    private final Set<Path> ignored = new HashSet<>();

    /** People may save a source faster than the rounds end. */
    void alwaysWatch(Collection<Path> files) {
        sources.addAll(files);
    }

    /** Takes such files out of a set of changes, and warns of each once. A change between rounds always counts. */
    void removeFrom(Set<Path> changed, boolean mayBeByARound, JudgeListener listener) {
        changed.removeAll(mayBeByARound ? ignored : Set.of());
        if (changed.isEmpty()) {
            return;
        }
        roundsInARow.keySet().retainAll(mayBeByARound ? changed : Set.of());
        for (Path file : changed) {
            if (mayBeByARound
                    && !isAlwaysWatched(file)
                    && roundsInARow.merge(file, 1, Integer::sum) > MAX_ROUNDS_IN_A_ROW) {
                ignored.add(file);
                listener.diagnostic(Diagnostic.warning(
                                "changes in every round, so only a change between rounds starts one",
                                "if you are editing it, save it again when the round has ended")
                        .at(file, 0));
            }
        }
        changed.removeAll(mayBeByARound ? ignored : Set.of());
    }

    private boolean isAlwaysWatched(Path file) {
        return sources.contains(file)
                || SourceNames.looksLikeSource(file)
                || SourceNames.isHeader(file)
                || ALWAYS_WATCHED.matcher(file.toString()).matches()
                || Stream.iterate(file, Objects::nonNull, Path::getParent)
                        .anyMatch(folder -> folder.endsWith("submissions"));
    }
}
