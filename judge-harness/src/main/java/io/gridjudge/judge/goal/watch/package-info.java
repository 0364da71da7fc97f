/** Judges again whenever files change. */
package io.gridjudge.judge.goal.watch;
