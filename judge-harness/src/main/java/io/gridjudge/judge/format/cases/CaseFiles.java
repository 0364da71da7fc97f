package io.gridjudge.judge.format.cases;

import java.nio.file.Path;

/** The two files of a case that is not {@code NAME.in} beside its answer. */
public record CaseFiles(String name, Path input, Path answer) {}
