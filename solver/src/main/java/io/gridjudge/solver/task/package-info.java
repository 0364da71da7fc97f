/** The tasks, standard input to standard output. The two of the contests avoid lambdas, to start fast. */
@NullMarked
package io.gridjudge.solver.task;

import org.jspecify.annotations.NullMarked;
