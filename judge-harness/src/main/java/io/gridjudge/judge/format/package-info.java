/** Reads folders and YAML files into problems. Only this package knows the format's versions. */
package io.gridjudge.judge.format;
