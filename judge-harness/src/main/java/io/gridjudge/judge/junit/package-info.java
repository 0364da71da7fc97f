/** Problems as JUnit 5 tests. It needs {@code junit-jupiter-api}, which the harness does not bring along. */
@NullMarked
package io.gridjudge.judge.junit;

import org.jspecify.annotations.NullMarked;
