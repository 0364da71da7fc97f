/** Runs one command under limits and measures it. It gives facts, never verdicts. */
package io.gridjudge.judge.engine.process;
