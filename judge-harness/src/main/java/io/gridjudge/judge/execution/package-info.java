/** Plans runs and carries them out: workers, repeats, derived time limits and shards. */
@NullMarked
package io.gridjudge.judge.execution;

import org.jspecify.annotations.NullMarked;
