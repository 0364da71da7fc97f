/** Keeps results for reuse, by a digest of all that they depend on. */
package io.gridjudge.judge.engine.cache;
