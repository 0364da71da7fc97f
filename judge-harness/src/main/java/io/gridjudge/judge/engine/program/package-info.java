/** A built program: its files, what it depends on, how it starts, and the folder in which it is compiled. */
package io.gridjudge.judge.engine.program;
