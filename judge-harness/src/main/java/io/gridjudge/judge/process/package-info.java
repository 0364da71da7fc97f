/** Runs one command under limits and measures it. It gives facts, never verdicts. */
@NullMarked
package io.gridjudge.judge.process;

import org.jspecify.annotations.NullMarked;
