package io.gridjudge.judge.problem;

import io.gridjudge.judge.Diagnostic;
import java.util.List;

/**
 * The programs that make inputs for a problem.
 *
 * @param unrunnable the other files among them, each with the reason
 */
public record Generators(List<AuxiliaryProgram> runnable, List<Diagnostic> unrunnable) {}
