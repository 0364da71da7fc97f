/** Plans runs and carries them out: workers, repeats, derived time limits and shards. */
package io.gridjudge.judge.execution;
