package io.gridjudge.judge.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One input with its answer.
 *
 * @param files a folder whose content belongs in the working directory
 */
public record TestCase(
        String name, Path input, Path answer, @Nullable Path files, CaseSettings settings) {}
