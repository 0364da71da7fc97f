package io.gridjudge.judge.cache;

import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a result from the cache, if there is a cache and it has one, and else works it out. */
public record CachingRunner(@Nullable ResultCache cache, CacheKeys fingerprints) {
    public CaseResult of(
            String name,
            Function<CacheKeys, String> keyOf,
            Supplier<CaseResult> work,
            Predicate<CaseResult> worthKeeping) {
        if (cache == null) {
            return work.get();
        }
        String key;
        try {
            key = keyOf.apply(fingerprints);
        } catch (UncheckedIOException e) {
            // The work itself will say what is missing.
            return work.get();
        }
        Optional<CaseResult> earlier = cache.get(key).filter(worthKeeping);
        if (earlier.isPresent()) {
            return earlier.get().reusedAs(name);
        }
        CaseResult result = work.get();
        if (result.verdict() != Verdict.JE && worthKeeping.test(result)) {
            cache.put(key, result);
        }
        return result;
    }
}
