/** Turns a source file or a class into a command line: languages, compiling, JVM flags. */
@NullMarked
package io.gridjudge.judge.program;

import org.jspecify.annotations.NullMarked;
