/** One toolchain for each language. Nothing else in the engine asks which language a program is in. */
package io.gridjudge.judge.engine.language;
