/** Runs solutions in paired rounds, and says which is faster and how sure that is. */
@NullMarked
package io.gridjudge.judge.compare;

import org.jspecify.annotations.NullMarked;
