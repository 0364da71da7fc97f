package io.gridjudge.judge.cache;

import io.gridjudge.judge.result.CaseResult;
import java.util.Optional;

/** Results of earlier builds, by a digest of all that they depend on. Safe for several threads. */
public interface ResultCache {
    Optional<CaseResult> get(String key);

    void put(String key, CaseResult result);
}
