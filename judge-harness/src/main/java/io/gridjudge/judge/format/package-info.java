/** Reads folders and YAML files into problems. Only this package knows the format's versions. */
@NullMarked
package io.gridjudge.judge.format;

import org.jspecify.annotations.NullMarked;
