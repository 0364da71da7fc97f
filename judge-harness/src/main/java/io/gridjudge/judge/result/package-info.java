/** What the judge finds: verdicts, the expectations that they are held against, results and comparisons. */
@NullMarked
package io.gridjudge.judge.result;

import org.jspecify.annotations.NullMarked;
