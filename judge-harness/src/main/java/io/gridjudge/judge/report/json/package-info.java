/** The JSON files. Each has records of its own, whose components are its fields, so that results can change while the files stay. */
package io.gridjudge.judge.report.json;
