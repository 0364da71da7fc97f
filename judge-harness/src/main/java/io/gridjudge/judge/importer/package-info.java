/** Makes problem folders, empty or from what a contest hands out. */
@NullMarked
package io.gridjudge.judge.importer;

import org.jspecify.annotations.NullMarked;
