/** Runs one solution to look at it: with its streams shown, under a debugger, or under a profiler. */
package io.gridjudge.judge.goal.inspect;
