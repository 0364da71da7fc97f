/** Decides verdicts: of one run from its measurement and output, and of a solution from its runs. */
package io.gridjudge.judge.engine.check;
