/** Decides verdicts: of one run from its measurement and output, and of a solution from its runs. */
@NullMarked
package io.gridjudge.judge.check;

import org.jspecify.annotations.NullMarked;
