/** Finds the cases that a problem lacks: it makes wrong solutions of right ones, and searches for inputs that show them wrong. */
package io.gridjudge.judge.goal.search.audit;
