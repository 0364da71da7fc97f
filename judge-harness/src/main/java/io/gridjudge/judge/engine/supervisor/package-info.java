/** What runs in the judge's helper JVMs: starting, watching and ending processes. */
package io.gridjudge.judge.engine.supervisor;
