/** Adds cases to a problem, and searches for the input that breaks a solution. */
@NullMarked
package io.gridjudge.judge.author;

import org.jspecify.annotations.NullMarked;
