/** Confines solutions and their compilers with bubblewrap. To the rest of the judge that is a wrapper around a command. */
package io.gridjudge.judge.engine.sandbox;
