/** Keeps results for reuse, by a digest of all that they depend on. */
@NullMarked
package io.gridjudge.judge.cache;

import org.jspecify.annotations.NullMarked;
