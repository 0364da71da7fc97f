/** Builds each program once in a call, from a snapshot of its sources. */
package io.gridjudge.judge.engine.compile;
