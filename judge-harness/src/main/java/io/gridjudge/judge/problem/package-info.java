/** Reads a folder into an immutable {@link Problem}. Only this package knows the format's versions. */
@NullMarked
package io.gridjudge.judge.problem;

import org.jspecify.annotations.NullMarked;
