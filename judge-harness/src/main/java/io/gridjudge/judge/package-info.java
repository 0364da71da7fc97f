/** The judge as a library. Start with {@link io.gridjudge.judge.Judge}. */
@NullMarked
package io.gridjudge.judge;

import org.jspecify.annotations.NullMarked;
