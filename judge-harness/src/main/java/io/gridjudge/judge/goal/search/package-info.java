/** Gives inputs their answers, and searches for one that breaks a solution: add and stress, and the parts of audit. */
package io.gridjudge.judge.goal.search;
