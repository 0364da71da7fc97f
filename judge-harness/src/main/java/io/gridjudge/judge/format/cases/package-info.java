/** Finds a problem's cases, with their settings and scores. */
package io.gridjudge.judge.format.cases;
