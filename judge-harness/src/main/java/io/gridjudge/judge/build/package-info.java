/** Turns sources into programs, with one builder for each kind of language. */
@NullMarked
package io.gridjudge.judge.build;

import org.jspecify.annotations.NullMarked;
