/** The words that all the other packages share: what a run was, and what it should have been. */
@NullMarked
package io.gridjudge.judge.verdict;

import org.jspecify.annotations.NullMarked;
