/** Adds cases to a problem, and searches for the input that breaks a solution. */
package io.gridjudge.judge.author;
