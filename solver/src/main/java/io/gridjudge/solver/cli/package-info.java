/** The command line. */
@NullMarked
package io.gridjudge.solver.cli;

import org.jspecify.annotations.NullMarked;
