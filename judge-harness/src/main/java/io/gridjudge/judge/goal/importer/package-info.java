/** Makes problem folders, empty or from what a contest hands out. */
package io.gridjudge.judge.goal.importer;
