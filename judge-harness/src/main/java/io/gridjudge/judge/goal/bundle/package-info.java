/** Makes one source file of a Java solution and the helpers that it uses. It reads them with javac's own parser and resolver. */
package io.gridjudge.judge.goal.bundle;
