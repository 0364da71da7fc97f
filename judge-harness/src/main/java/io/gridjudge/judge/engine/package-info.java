/** Runs the cases of problems, and holds the verdicts against the expectations. */
@NullMarked
package io.gridjudge.judge.engine;

import org.jspecify.annotations.NullMarked;
