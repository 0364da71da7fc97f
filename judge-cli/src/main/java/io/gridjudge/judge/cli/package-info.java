/** The command {@code gridjudge}: it parses a command line, calls a command of the harness, and exits. */
@NullMarked
package io.gridjudge.judge.cli;

import org.jspecify.annotations.NullMarked;
