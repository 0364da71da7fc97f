/** The immutable model of a problem: its cases, solutions, limits and validators. */
package io.gridjudge.judge.problem;
