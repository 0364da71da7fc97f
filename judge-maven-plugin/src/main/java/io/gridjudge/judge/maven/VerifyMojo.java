package io.gridjudge.judge.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Compiles the build, runs every solution on every case, and fails unless each meets its expectation. */
@Mojo(name = "verify", aggregator = true, threadSafe = true, requiresProject = false)
public final class VerifyMojo extends VerifyNoForkMojo {}
