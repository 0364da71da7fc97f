/** What runs in the judge's helper JVMs: starting, watching and ending processes. */
@NullMarked
package io.gridjudge.judge.supervisor;

import org.jspecify.annotations.NullMarked;
