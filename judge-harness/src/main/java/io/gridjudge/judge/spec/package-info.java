/**
 * The language of {@code input.spec}. One walk through a spec either reads an input, to validate it, or writes one from
 * a series of choices. To shrink an input is to simplify its choices and write it again.
 */
package io.gridjudge.judge.spec;
