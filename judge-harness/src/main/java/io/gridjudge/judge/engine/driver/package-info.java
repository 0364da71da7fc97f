/** Runs inside a solution's JVM, to call its method. It may use nothing but the JDK, and avoids lambdas, which slow the start. */
package io.gridjudge.judge.engine.driver;
