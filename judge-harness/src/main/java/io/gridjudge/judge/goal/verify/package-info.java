/** Runs solutions on their cases, and holds them against their expectations. */
package io.gridjudge.judge.goal.verify;
