/** Gets a problem ready, and runs jobs on it: workers, repeats, and derived time limits. */
package io.gridjudge.judge.engine.run;
