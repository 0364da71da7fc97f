/** For front ends: a goal with its options as text. A command clears old reports, calls the judge, shows the outcome and writes the new reports. */
package io.gridjudge.judge.command;
