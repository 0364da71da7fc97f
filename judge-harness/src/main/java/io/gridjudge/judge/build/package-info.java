/** Turns sources into programs, with one builder for each kind of language. */
package io.gridjudge.judge.build;
