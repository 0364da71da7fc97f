package io.gridjudge.judge.goal.watch;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.WatchListener;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.run.Engine;
import io.gridjudge.judge.engine.run.JudgeSettings;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.CallExecutor;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.verify.RoundOrder;
import io.gridjudge.judge.goal.verify.Verifier;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes one incremental round after another, on the caller's thread, and cancels a round that a change has outdated. */
public final class Watcher {
    private static final Duration IDLE_WAIT = Duration.ofMillis(100);
    // What is written this soon after a round may be its last words.
    private static final Duration AFTERMATH = Duration.ofMillis(200);
    // An edit that is undone within this many rounds still finds its results.
    private static final int ROUNDS_REMEMBERED = 20;

    private final CallExecutor calls;
    private final JudgeSettings settings;
    private final Selection selection;
    private final WatchListener listener;
    private final SelfInflictedChanges selfInflicted = new SelfInflictedChanges();
    private final SortedSet<Path> changed = new TreeSet<>();
    private final Set<Path> unjudgedChanges = new HashSet<>();
    private final Map<List<String>, Integer> lastFailures = new ConcurrentHashMap<>();
    // Whatever a round has read, such as a header or a dictionary, is watched too, wherever it lies.
    private final Set<Path> everRead = new HashSet<>();
    private volatile Supplier<Collection<FileStamp>> read = List::of;
    private volatile Collection<Path> sourcesRead = List.of();
    private volatile boolean stopped;
    private boolean hasJudgedAll;
    private int round;
    private Instant editsEnded = Instant.now();
    private Runnable meanwhile = () -> {};

    public Watcher(CallExecutor calls, JudgeSettings settings, Selection selection, WatchListener listener) {
        this.calls = calls;
        this.settings = settings;
        this.selection = selection;
        this.listener = listener;
    }

    public void stop() {
        stopped = true;
    }

    /** Ends only by an exception: {@link CancellationException} after {@link #stop} or an interrupt. The task is run now and then. */
    public void run(Runnable task) {
        meanwhile = task;
        Procfs.requireOwnNamespace();
        try (FileChanges files = new FileChanges(() -> WatchedTree.of(settings.source()), settings.isOutput())) {
            while (true) {
                judgeRound(files);
                awaitChange(files);
            }
        } catch (IOException e) {
            throw JudgeException.of(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the judge was interrupted");
        }
    }

    private void judgeRound(FileChanges files) {
        requireNotStopped();
        meanwhile.run();
        listener.roundStarted(List.copyOf(changed));
        unjudgedChanges.addAll(changed);
        changed.clear();
        read = List::of;
        int number = ++round;
        var order = new RoundOrder(
                Set.copyOf(unjudgedChanges),
                Map.copyOf(lastFailures),
                hasJudgedAll,
                run -> lastFailures.put(run, number));
        try {
            calls.executeUnless(() -> isOutdated(files), editsEnded, listener, call -> judge(call, order));

        } catch (JudgeException e) {
            listener.roundFailed(e.diagnostic(settings.source().frontEnd()));
        } catch (CancellationException e) {
            if (changed.isEmpty() || Thread.currentThread().isInterrupted()) {
                throw e;
            }
        }
    }

    private Results judge(Call call, RoundOrder order) throws IOException {
        Engine engine = call.engine;
        read = () -> Stream.concat(engine.snapshots.stamps.values().stream(), engine.keys.stamps())
                .filter(stamp -> !stamp.file().startsWith(engine.files.root))
                .toList();
        sourcesRead = engine.snapshots.stamps.keySet();
        Verifier verifier = new Verifier(call, selection, order);
        List<String> touched = verifier.touchedProblems();
        call.send(events -> listener.problemsChanged(touched));
        Results results = verifier.run();
        // Sent from here, the results need not wait for the cache to be saved.
        call.send(events -> endRound(results));
        engine.cache.endRound(ROUNDS_REMEMBERED);
        return results;
    }

    private void endRound(Results results) {
        hasJudgedAll = true;
        unjudgedChanges.clear();
        listener.roundEnded(results);
    }

    private void awaitChange(FileChanges files) throws IOException, InterruptedException {
        Map<Path, FileStamp> stamps = new HashMap<>();
        read.get().forEach(stamp -> stamps.put(stamp.file(), stamp));
        everRead.addAll(stamps.keySet());
        everRead.forEach(file -> stamps.computeIfAbsent(file, FileStamp::of));
        read = stamps::values;
        Deadline aftermath = new Deadline(AFTERMATH);
        addChanges(files, true);
        while (changed.isEmpty()) {
            requireNotStopped();
            meanwhile.run();
            if (files.awaitNotice(IDLE_WAIT)) {
                addChanges(files, !aftermath.isOver());
            }
        }
    }

    private boolean isOutdated(FileChanges files) throws IOException, InterruptedException {
        meanwhile.run();
        if (files.awaitNotice(Duration.ZERO)) {
            addChanges(files, true);
        }
        return stopped || !changed.isEmpty();
    }

    private void addChanges(FileChanges files, boolean mayBeByARound) throws IOException {
        Set<Path> found = files.scan(read.get());
        found.removeAll(changed);
        selfInflicted.alwaysWatch(sourcesRead);
        selfInflicted.removeFrom(found, mayBeByARound, listener);
        if (changed.addAll(found)) {
            editsEnded = files.lastNotice();
        }
    }

    private void requireNotStopped() {
        if (stopped) {
            throw new CancellationException("the judge was cancelled");
        }
    }
}
