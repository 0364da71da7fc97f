/** What all goals share: the call that they work in, and what a selection means. */
package io.gridjudge.judge.goal;
