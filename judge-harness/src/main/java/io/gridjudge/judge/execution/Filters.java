package io.gridjudge.judge.execution;

import org.jspecify.annotations.Nullable;

/** Which problems, solutions and cases a call is about. */
public record Filters(
        NameFilter problems,
        NameFilter solutions,
        NameFilter cases,
        @Nullable Shard shard) {}
