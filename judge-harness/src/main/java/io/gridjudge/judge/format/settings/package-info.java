/** Reads the YAML files: limits, languages, sites and versions of the format. */
package io.gridjudge.judge.format.settings;
