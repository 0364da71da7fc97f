package io.gridjudge.judge.result;

import io.gridjudge.judge.text.Excerpt;
import org.jspecify.annotations.Nullable;

/** What a failed run was given, and what became of it. An interactive run has an input only. */
public record Evidence(
        Excerpt input, @Nullable Excerpt expected, @Nullable Excerpt actual) {}
