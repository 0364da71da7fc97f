/** Finds a problem's programs: solutions with their expectations, validators and generators. */
package io.gridjudge.judge.format.solutions;
