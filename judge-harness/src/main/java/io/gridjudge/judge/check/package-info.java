/** Decides whether an output is right, and if not, says why. */
@NullMarked
package io.gridjudge.judge.check;

import org.jspecify.annotations.NullMarked;
