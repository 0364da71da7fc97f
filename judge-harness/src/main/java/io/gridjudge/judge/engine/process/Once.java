package io.gridjudge.judge.engine.process;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Does the work for each key once, on the first thread that asks. The others wait, and get its result or its exception. */
public final class Once<K, V> {
    private final Map<K, CompletableFuture<V>> results = new ConcurrentHashMap<>();

    /** Not computeIfAbsent, whose lock would be held while the work waits for other keys or for the machine. */
    public V get(K key, Callable<V> work) {
        CompletableFuture<V> mine = new CompletableFuture<>();
        CompletableFuture<V> earlier = results.putIfAbsent(key, mine);
        if (earlier == null) {
            Futures.complete(mine, work);
        }
        return Futures.join(Objects.requireNonNullElse(earlier, mine));
    }

    public boolean hasStarted(K key) {
        return results.containsKey(key);
    }
}
