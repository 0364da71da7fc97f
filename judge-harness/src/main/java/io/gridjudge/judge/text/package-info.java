/** Text as people save it, and text made safe to show. */
@NullMarked
package io.gridjudge.judge.text;

import org.jspecify.annotations.NullMarked;
