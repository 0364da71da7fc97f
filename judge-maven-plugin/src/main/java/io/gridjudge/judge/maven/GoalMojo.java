package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.ConsoleReport;
import io.gridjudge.judge.report.ReportsDirectory;
import io.gridjudge.judge.report.RerunCommand;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What all goals share: the build's layout, paths, and the way a failure ends the build. */
abstract class GoalMojo extends AbstractMojo {
    private static final int MAX_LISTED = 20;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    private @Nullable String reportsDirectory;

    /** Skips the goal. No other switch does, not even skipTests. */
    @Parameter(property = "judge.skip", defaultValue = "false")
    private boolean skip;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    private boolean testFailureIgnore;

    abstract void run(BuildLayout layout, Console console)
            throws IOException, MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, because judge.skip is set");
            return;
        }
        try {
            run(BuildLayout.of(session), MavenConsole.of(getLog(), session));
        } catch (JudgeException | BrokenProblemException e) {
            throw new MojoExecutionException(ControlChars.escapeLines(String.valueOf(e.getMessage())));
        } catch (InvalidPathException e) {
            throw new MojoExecutionException(ControlChars.escape(JudgeException.explain(e)));
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException("cannot use the judge's files; check their rights and the free space", e);
        }
    }

    final ReportsDirectory reports(BuildLayout layout) {
        return new ReportsDirectory(path("judge.reportsDirectory", reportsDirectory, layout)
                .orElse(layout.buildDirectory().resolve("judge-reports")));
    }

    /** Shows results, writes their reports, and lets them decide the build. */
    final void conclude(Results results, ReportsDirectory reports, Console console)
            throws IOException, MojoExecutionException, MojoFailureException {
        RerunCommand rerun = rerun();
        new ConsoleReport(console, rerun).show(results);
        reports.write(results, rerun);
        decide(reports, console, results.errors(), results.failures());
    }

    final void decide(ReportsDirectory reports, Console console, List<String> errors, List<String> failures)
            throws MojoExecutionException, MojoFailureException {
        console.info("Reports: " + ControlChars.escape(reports.path().toString()));
        if (!errors.isEmpty()) {
            throw new MojoExecutionException(listed("Could not judge:", errors));
        }
        failOn(failures);
    }

    final void failOn(List<String> failures) throws MojoFailureException {
        if (!failures.isEmpty()) {
            if (!testFailureIgnore) {
                throw new MojoFailureException(listed("Not as expected:", failures));
            }
            getLog().warn("The build goes on, because maven.test.failure.ignore is set");
        }
    }

    static String listed(String heading, List<String> lines) {
        Stream<String> shown = lines.stream()
                .limit(MAX_LISTED)
                .map(line -> "\n  " + ControlChars.escape(ProgramOutput.firstLine(line)));
        return heading + String.join("", shown.toList()) + (lines.size() > MAX_LISTED ? "\n  ..." : "");
    }

    /** A relative path is taken from where Maven was started if it came with -D, and else from the top of the build. */
    final Optional<Path> path(String property, @Nullable String value, BuildLayout layout) {
        if (value == null || value.isBlank()) {
            return Optional.empty();
        }
        boolean typed = session.getUserProperties().getProperty(property, "").contains(value);
        return Optional.of(
                BuildLayout.normal(typed ? Path.of(value) : layout.directory().resolve(value)));
    }

    final List<Path> paths(String property, @Nullable String value, BuildLayout layout) {
        return Values.list(value).stream()
                .flatMap(one -> path(property, one, layout).stream())
                .toList();
    }

    /** Returns the options that no property of the command line gives, but that a rerun needs. */
    List<String> impliedOptions() {
        return List.of();
    }

    /** Keeps the options of this build that bear on judging, and these properties too. */
    final RerunCommand rerun(String... properties) {
        List<String> options = new ArrayList<>();
        Path pom = BuildLayout.normal(session.getRequest().getPom().toPath());
        if (!pom.equals(BuildLayout.normal(Path.of("pom.xml")))) {
            options.addAll(List.of("-f", pom.toString()));
        }
        session.getRequest().getActiveProfiles().stream()
                .filter(profile -> !session.getSettings().getActiveProfiles().contains(profile))
                .forEach(profile -> options.add("-P" + profile));
        Stream.concat(
                        Stream.of("problemsDirectory", "module", "jvm", "meter", "sources", "sourcepath"),
                        Stream.of(properties))
                .map(name -> "judge." + name)
                .filter(session.getUserProperties()::containsKey)
                .forEach(name -> options.add(
                        "-D" + name + "=" + session.getUserProperties().getProperty(name)));
        options.addAll(impliedOptions());
        return new RerunCommand(options);
    }
}
