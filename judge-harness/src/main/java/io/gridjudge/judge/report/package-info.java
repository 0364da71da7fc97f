/** Writes results for people and for other programs. */
@NullMarked
package io.gridjudge.judge.report;

import org.jspecify.annotations.NullMarked;
