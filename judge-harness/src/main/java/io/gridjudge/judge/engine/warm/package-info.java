/** Runs Java programs in JVMs that stay warm, for searches only: what it finds has to be confirmed in a fresh process. */
package io.gridjudge.judge.engine.warm;
