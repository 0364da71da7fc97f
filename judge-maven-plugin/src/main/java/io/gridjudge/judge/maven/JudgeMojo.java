package io.gridjudge.judge.maven;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.report.ConsoleReport;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.text.ControlChars;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.maven.Maven;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** What all goals share: their common parameters become a {@link JudgeConfig}, and an outcome becomes the build's exit. */
abstract class JudgeMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    protected MavenSession session;

    @Inject
    private ProjectDependenciesResolver resolver;

    @Inject
    private ToolchainManager toolchains;

    @Inject
    private Maven maven;

    @Inject
    private LifecycleExecutor lifecycle;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    protected MojoExecution execution;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    /** Skips the goal. No other switch does, not even skipTests. */
    @Parameter(property = "judge.skip", defaultValue = "false")
    private boolean skip;

    /** Lets the build pass although a solution misses its expectation. A broken problem or judge still fails it. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    private boolean testFailureIgnore;

    /** The folder that holds the problems. By default problems at the top of the build. */
    @Parameter(property = "judge.problemsDirectory")
    protected @Nullable String problemsDirectory;

    /** Where the reports go. By default target/judge-reports at the top of the build. */
    @Parameter(property = "judge.reportsDirectory")
    private @Nullable String reportsDirectory;

    /** The problems to judge or compare, as comma-separated globs; by default all. For the other goals, one problem. */
    @Parameter(property = "judge.problem")
    protected @Nullable String problem;

    /** Patterns for solutions that lie elsewhere below the top of the build, comma-separated, as in src/BOJ_{problem}.java. */
    @Parameter(property = "judge.sources")
    protected @Nullable String sources;

    /** Folders of Java classes that solutions may import, comma-separated. */
    @Parameter(property = "judge.sourcepath")
    protected @Nullable String sourcepath;

    /** The languages to run, comma-separated, as in java,cpp. The others are listed as not judged. */
    @Parameter(property = "judge.languages")
    protected @Nullable String languages;

    /** The module whose class path judge.yaml refers to: an artifact id, or a folder below the top of the build. */
    @Parameter(property = "judge.module")
    protected @Nullable String module;

    /** How many cases run at once. By default the number of processors, and at most 8; compare times one at a time. */
    @Parameter(property = "judge.threads")
    private @Nullable String threads;

    /** The JDK's folder, or its java, for Java solutions. By default the build's toolchain, else Maven's own. */
    @Parameter(property = "judge.jvm")
    protected @Nullable String jvm;

    /** How to measure: kernel (exact; the default on Linux) or portable (sampled; the default elsewhere). */
    @Parameter(property = "judge.meter")
    protected @Nullable String meter;

    /** Which programs are confined by bubblewrap: on (all), off, or auto (as judge.yaml says, and else the ungraded solutions). By default auto. */
    @Parameter(property = "judge.sandbox")
    protected @Nullable String sandbox;

    /** Files and folders that confined programs may read, comma-separated, such as parts of a toolchain. */
    @Parameter(property = "judge.sandboxPaths")
    protected @Nullable String sandboxPaths;

    private @Nullable BuildLayout layout;

    /** Returns all that is to decide the build. */
    abstract List<? extends Outcome> run() throws IOException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, because judge.skip is set");
            return;
        }
        try {
            Optional<Path> unread =
                    layout().hasPom() ? Optional.empty() : layout().start.pom();
            if (unread.isPresent()) {
                runIn(unread.get());
                return;
            }
            if (!isInternal()) {
                new PropertyCheck(plugin)
                        .warnings(session.getUserProperties(), layout().top.getProperties())
                        .forEach(line -> getLog().warn(ControlChars.escape(line)));
            }
            exit().with(run(), getLog());
        } catch (JudgeException | InvalidPathException | IOException | UncheckedIOException e) {
            throw BuildExit.error(JudgeException.of(e), frontEnd());
        } catch (ForkedCompilation.FailedException e) {
            BuildExit.rethrow(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Started in a problem's folder, Maven has not read the project's POM, with its settings and classes. */
    private void runIn(Path pom) throws MojoExecutionException, MojoFailureException {
        Map<String, String> chosen =
                defaultProblems().isEmpty() || Values.given(problem).isPresent()
                        ? Map.of()
                        : Map.of(MavenFrontEnd.property(Option.PROBLEM), defaultProblems());
        Optional<Throwable> failure = nestedBuild().run(pom, execution.getGoal(), chosen);
        if (failure.isPresent()) {
            BuildExit.rethrow(failure.get());
        }
    }

    /** Compiles the build, and the judged modules from scratch if what they have built may be stale. */
    final void compile() {
        JudgedModule judged = judgedModule();
        // What this run has built already may hold the work of later phases.
        List<ModuleOutput> outputs = judged.outputs().stream()
                .filter(output -> !output.module().hasLifecyclePhase("compile"))
                .toList();
        outputs.forEach(output -> Uncheck.run(() -> output.removeUnlessFresh(judged.startTime())));
        new ForkedCompilation(lifecycle, session).run(execution);
        // This renews the record. A stale file is an error only where a problem needs the module.
        outputs.forEach(output -> Uncheck.run(() -> output.staleFileAfterCompiling(judged.startTime())));
    }

    /** Returns the filter that the folder in which Maven was started stands for. */
    String defaultProblems() {
        return layout().start.problems();
    }

    final NestedBuild nestedBuild() {
        return new NestedBuild(maven, session, plugin);
    }

    /** An internal goal serves another, which has done what is common to all. */
    boolean isInternal() {
        return false;
    }

    BuildExit exit() {
        return new BuildExit("Not as expected:", testFailureIgnore);
    }

    final BuildLayout layout() {
        layout = Objects.requireNonNullElseGet(
                layout,
                () -> BuildLayout.of(session, Values.given(problemsDirectory).isPresent()));
        return layout;
    }

    final JudgeConfig config() {
        return withoutProject()
                .project(judgedModule())
                .workDirectory(layout().buildDirectory())
                .cacheDirectory(layout().buildDirectory().resolve("judge-cache"))
                .sourcepath(sharedFolders())
                .languages(Values.list(languages));
    }

    /** For programs that need nothing from the build, and leave nothing in it. */
    final JudgeConfig withoutProject() {
        Path directory = path(Option.PROBLEMS_DIRECTORY, problemsDirectory).orElse(layout().defaultProblemsDirectory());
        JudgeConfig config = new JudgeConfig(directory)
                .baseDirectory(layout().directory())
                .sources(Values.list(sources))
                .frontEnd(frontEnd());
        startupCache().ifPresent(config::startupCacheDirectory);
        path(Option.JVM, jvm).or(() -> toolchainJava().map(Path::of)).ifPresent(config::jvm);
        Values.whole(Option.THREADS, threads).ifPresent(config::threads);
        Values.meter(meter).ifPresent(config::meter);
        Values.sandbox(sandbox).ifPresent(config::sandbox);
        config.sandboxPaths(paths(Option.SANDBOX_PATHS, sandboxPaths));
        return config;
    }

    /** Lies in the local repository, so that neither a new project nor a clean makes it anew. */
    Optional<Path> startupCache() {
        return Optional.ofNullable(session.getLocalRepository())
                .map(repository -> Path.of(repository.getBasedir(), ".cache", "gridjudge"));
    }

    final JudgedModule judgedModule() {
        String name = Values.given(module).orElse(null);
        return new JudgedModule(session, layout(), resolver, plugin.getId(), name, defaultModule());
    }

    /** Returns the module to judge when neither a parameter nor a module in the problems directory says. */
    MavenProject defaultModule() {
        return layout().top;
    }

    final List<Path> sharedFolders() {
        return paths(Option.SOURCEPATH, StringUtils.replaceChars(sourcepath, File.pathSeparatorChar, ','));
    }

    private Optional<String> toolchainJava() {
        // Maven 4 fails if it is asked without a project.
        return Optional.ofNullable(layout().hasPom() ? toolchains.getToolchainFromBuildContext("jdk", session) : null)
                .map(toolchain -> toolchain.findTool("java"));
    }

    final Selection selection(@Nullable String solutions, @Nullable String cases) {
        Selection selection = new Selection().problems(Values.given(problem).orElse(defaultProblems()));
        return selection.solutions(Objects.toString(solutions, "")).cases(Objects.toString(cases, ""));
    }

    final Optional<Path> path(Option option, @Nullable String value) {
        return layout().resolve(value, session.getUserProperties().getProperty(MavenFrontEnd.property(option)));
    }

    final List<Path> paths(Option option, @Nullable String value) {
        return Values.list(value).stream()
                .flatMap(one -> path(option, one).stream())
                .toList();
    }

    final FrontEnd frontEnd() {
        return MavenFrontEnd.of(session, plugin, impliedOptions());
    }

    /** Returns the options that a rerun needs although they are not on the command line. It chooses no toolchain. */
    Map<Option, String> impliedOptions() {
        Map<Option, String> options = new EnumMap<>(Option.class);
        toolchainJava().filter(java -> Values.given(jvm).isEmpty()).ifPresent(java -> options.put(Option.JVM, java));
        return options;
    }

    MavenConsole listener() {
        return new MavenConsole(getLog(), null);
    }

    final ConsoleReport console() {
        return new ConsoleReport(
                listener()::print, MavenConsole.showsColour(session), getLog().isDebugEnabled(), frontEnd());
    }

    final Path reportsDirectory() {
        String typed = session.getUserProperties().getProperty("judge.reportsDirectory");
        return layout().resolve(reportsDirectory, typed)
                .orElse(layout().buildDirectory().resolve("judge-reports"));
    }

    final Reports reports() {
        return new Reports(reportsDirectory(), frontEnd());
    }

    final List<? extends Outcome> reported(List<? extends Outcome> outcomes) {
        getLog().info("Reports: " + ControlChars.escape(reportsDirectory().toString()));
        return outcomes;
    }
}
