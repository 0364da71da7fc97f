/** The immutable model of a problem: its cases, solutions, limits and validators. */
@NullMarked
package io.gridjudge.judge.problem;

import org.jspecify.annotations.NullMarked;
