/** Makes a failing input small. It knows text only: what fails is for its caller to say. */
@NullMarked
package io.gridjudge.judge.shrink;

import org.jspecify.annotations.NullMarked;
