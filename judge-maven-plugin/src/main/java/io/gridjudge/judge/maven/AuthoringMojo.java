package io.gridjudge.judge.maven;

import io.gridjudge.judge.execution.NameFilter;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that comes by new inputs for one problem. */
abstract class AuthoringMojo extends RunningMojo {
    /** The solution whose answers are trusted. */
    @Parameter(property = "judge.reference")
    private @Nullable String reference;

    /** The name of the new case, as in secret/my-case. For several cases, the start of their names. */
    @Parameter(property = "judge.caseName")
    private @Nullable String caseName;

    /** The generators to take turns, as comma-separated globs. By default all. */
    @Parameter(property = "judge.generator")
    private @Nullable String generator;

    final @Nullable String reference() {
        return Values.given(reference).orElse(null);
    }

    final @Nullable String caseName() {
        return Values.given(caseName).orElse(null);
    }

    final NameFilter generators() {
        return new NameFilter("judge.generator", generator);
    }
}
