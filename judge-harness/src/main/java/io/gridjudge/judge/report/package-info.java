/** Writes results for people and for other programs. */
package io.gridjudge.judge.report;
