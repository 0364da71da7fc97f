package io.gridjudge.judge.maven;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.command.Arguments;
import io.gridjudge.judge.command.Command;
import io.gridjudge.judge.command.Exit;
import io.gridjudge.judge.command.Host;
import io.gridjudge.judge.command.ModuleOutput;
import io.gridjudge.judge.command.StartFolder;
import io.gridjudge.judge.result.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.inject.Inject;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.maven.Maven;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** Hands a goal's parameters to its {@link Command}, and turns that one's exit into the build's. A parameter's field has its option's name. */
abstract class JudgeMojo extends AbstractMojo implements Host {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    protected MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    protected MojoExecution execution;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    /** Skips the goal. No other switch does, not even skipTests. */
    @Parameter(property = "judge.skip", defaultValue = "false")
    private boolean skip;

    /** The folder that holds the problems. By default problems at the top of the build. */
    @Parameter(property = "judge.problemsDirectory")
    @Nullable
    String problemsDirectory;

    @Inject
    private ProjectDependenciesResolver resolver;

    @Inject
    private ToolchainManager toolchains;

    @Inject
    private Maven maven;

    @Inject
    private LifecycleExecutor lifecycle;

    private final Goal goal;
    private @Nullable BuildLayout layout;

    JudgeMojo(Goal goal) {
        this.goal = goal;
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, because judge.skip is set");
            return;
        }
        try {
            Path pom = startFolder().top().resolve("pom.xml");
            if (!layout().hasPom() && Files.isRegularFile(pom)) {
                runIn(pom);
            } else {
                run();
            }
        } catch (JudgeException | InvalidPathException | IOException | UncheckedIOException e) {
            end(Exit.of(e, frontEnd()));
        } catch (ForkedCompilation.FailedException e) {
            rethrow(Objects.requireNonNull(e.getCause()));
        }
    }

    void run() throws IOException, MojoExecutionException, MojoFailureException {
        Command command = new Command(goal, arguments(), this);
        new PropertyCheck(plugin)
                .warnings(session.getUserProperties(), layout().top.getProperties())
                .forEach(line -> command.show(Diagnostic.warning(line, "")));
        end(command.execute());
    }

    final void end(Exit exit) throws MojoExecutionException, MojoFailureException {
        if (exit.status() == Outcome.Status.ERROR) {
            throw new MojoExecutionException(exit.message(), exit.cause());
        } else if (exit.status() == Outcome.Status.FAILED
                && parameter("testFailureIgnore").equals("true")) {
            getLog().warn("The build goes on, because maven.test.failure.ignore is set");
        } else if (exit.status() == Outcome.Status.FAILED) {
            throw new MojoFailureException(exit.message());
        }
    }

    /** Fails as another plugin or a nested build has failed. */
    private static void rethrow(Throwable failure) throws MojoExecutionException, MojoFailureException {
        Throwable cause = NestedBuild.causeOf(failure);
        if (cause instanceof MojoFailureException unmet) {
            throw unmet;
        }
        throw cause instanceof MojoExecutionException error
                ? error
                : new MojoExecutionException("" + cause.getMessage(), cause);
    }

    /** Started in a problem's folder, Maven has not read the project's POM, with its settings and classes. */
    private void runIn(Path pom) throws MojoExecutionException, MojoFailureException {
        boolean isImplied = goal != Goal.NEW
                && arguments().text(Option.PROBLEM).isEmpty()
                && !startFolder().problems().isEmpty();
        Map<String, String> chosen = isImplied
                ? Map.of(MavenFrontEnd.property(Option.PROBLEM), startFolder().problems())
                : Map.of();
        Optional<Throwable> failure = nestedBuild().run(pom, execution.getGoal(), chosen);
        if (failure.isPresent()) {
            rethrow(failure.get());
        }
    }

    /** Returns an empty text for a parameter that is not set, or that this goal does not have. */
    private String parameter(String name) {
        Field field = FieldUtils.getField(getClass(), name, true);
        return field == null ? "" : Objects.toString(Failable.call(() -> field.get(this)), "");
    }

    final Arguments arguments() {
        Map<Option, String> given = new EnumMap<>(Option.class);
        // Java keeps the word "case" for itself.
        goal.options()
                .forEach(option -> given.put(option, parameter(option == Option.CASE ? "testCase" : option.key())));
        return new Arguments(
                given,
                (option, path) -> layout().resolve(
                                path, session.getUserProperties().getProperty(MavenFrontEnd.property(option), "")));
    }

    final BuildLayout layout() {
        layout = Objects.requireNonNullElseGet(
                layout, () -> BuildLayout.of(session, StringUtils.isNotBlank(problemsDirectory)));
        return layout;
    }

    @Override
    public final StartFolder startFolder() {
        return layout().start;
    }

    @Override
    public final Path buildDirectory() {
        return layout().buildDirectory();
    }

    @Override
    public final void configure(JudgeConfig config) {
        toolchainJava().map(Path::of).ifPresent(config::jvm);
        if (goal != Goal.NEW) {
            config.project(
                    goal == Goal.WATCH && layout().hasPom()
                            ? new WatchedModule(nestedBuild(), layout())
                            : judgedModule());
        }
        // In the local repository, so that neither a new project nor a clean makes it anew. It is written as the
        // helpers
        // exit, which would keep those of a watch running after Ctrl-C.
        if (goal != Goal.WATCH && session.getLocalRepository() != null) {
            config.startupCacheDirectory(Path.of(session.getLocalRepository().getBasedir(), ".cache", "gridjudge"));
        }
    }

    /** Returns the JDK of the build's toolchain, unless a parameter names another. Maven 4 fails if it is asked without a project. */
    private Optional<String> toolchainJava() {
        boolean asks = layout().hasPom() && arguments().text(Option.JVM).isEmpty();
        return Optional.ofNullable(asks ? toolchains.getToolchainFromBuildContext("jdk", session) : null)
                .map(toolchain -> toolchain.findTool("java"));
    }

    /** Compiles the build, and the judged modules from scratch if what they have built may be stale. */
    @Override
    public void compile() {
        JudgedModule judged = judgedModule();
        // What this run has built already may hold the work of later phases.
        List<ModuleOutput> outputs = judged.neededModules().stream()
                .filter(module -> !module.hasLifecyclePhase("compile"))
                .map(JudgedModule::outputOf)
                .toList();
        outputs.forEach(output -> Uncheck.run(() -> output.removeUnlessFresh(judged.startTime())));
        new ForkedCompilation(lifecycle, session).run(execution);
        // This renews the record. A stale file is an error only where a problem needs the module.
        outputs.forEach(output -> Uncheck.run(() -> output.staleFileAfterCompiling(judged.startTime())));
    }

    private NestedBuild nestedBuild() {
        return new NestedBuild(maven, session, plugin);
    }

    final JudgedModule judgedModule() {
        return new JudgedModule(
                session,
                layout(),
                resolver,
                plugin.getId(),
                arguments().text(Option.MODULE).orElse(null),
                defaultModule());
    }

    /** Returns the module to judge when neither a parameter nor a module in the problems directory says. */
    MavenProject defaultModule() {
        return layout().top;
    }

    /** A rerun from the command line chooses no toolchain, and sees neither the settings of a bound execution nor those of a module. */
    @Override
    public final FrontEnd frontEnd() {
        Map<Option, String> implied = new EnumMap<>(Option.class);
        toolchainJava().ifPresent(java -> implied.put(Option.JVM, java));
        if (execution.getSource() != MojoExecution.Source.CLI) {
            if (!defaultModule().equals(layout().top)
                    && !layout().hasModuleIn(startFolder().problemsDirectory())) {
                implied.put(Option.MODULE, defaultModule().getArtifactId());
            }
            implied.putAll(arguments().bearingOnVerdicts());
        }
        return MavenFrontEnd.of(session, plugin, implied);
    }

    @Override
    @SuppressWarnings("SystemConsoleNull") // JDK 22 to 24 always have a console; -B still turns colour off there.
    public final Terminal terminal() {
        Log log = getLog();
        boolean isTerminal = System.console() != null
                && System.getenv("TERM") != null
                && session.getRequest().isInteractiveMode();
        boolean wantsColour = !"never".equals(session.getUserProperties().getProperty("style.color"))
                && System.getenv("NO_COLOR") == null;
        BiConsumer<Severity, String> printer = (severity, line) -> {
            switch (severity) {
                case INFO -> log.info(line);
                case WARNING -> log.warn(line);
                case ERROR -> log.error(line);
            }
        };
        return new Terminal(
                printer,
                null,
                !log.isInfoEnabled(),
                log.isDebugEnabled(),
                isTerminal && wantsColour,
                System.in,
                System.out,
                System.err);
    }
}
