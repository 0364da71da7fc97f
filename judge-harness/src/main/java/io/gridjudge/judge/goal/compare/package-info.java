/** Runs solutions in paired rounds, and says which is faster and how sure that is. */
package io.gridjudge.judge.goal.compare;
