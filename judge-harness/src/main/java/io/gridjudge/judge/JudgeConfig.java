package io.gridjudge.judge;

import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.engine.run.JudgeSettings;
import io.gridjudge.judge.format.ProblemSigns;
import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.problem.ProblemSource;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a judge finds problems, and how it runs programs. {@link Judge#open} takes a copy of the settings. */
public final class JudgeConfig {
    private static final int MAX_DEFAULT_THREADS = 8;

    private final Path problemsDirectory;
    private Path baseDirectory = Path.of("").toAbsolutePath();
    private Path workDirectory = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    private @Nullable Path cacheDirectory;
    private @Nullable Path startupCacheDirectory;
    private @Nullable Path failedOutputsDirectory;
    private @Nullable Project project;
    private List<String> sources = List.of();
    private List<Path> sourcepath = List.of();
    private List<String> languages = List.of();
    private Jvm jvm = Jvm.current();
    private Meter meter = Meter.bestForThisSystem();
    private Sandbox sandbox = Sandbox.AUTO;
    private List<Path> sandboxPaths = List.of();
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_DEFAULT_THREADS);
    private FrontEnd frontEnd = FrontEnd.LIBRARY;

    /** Takes the folder that holds the problems, or one problem's folder. */
    public JudgeConfig(Path problemsDirectory) {
        this.problemsDirectory = absolute(problemsDirectory);
    }

    /** Sets where source patterns start, in the repository that has the baselines. By default the current folder. */
    public JudgeConfig baseDirectory(Path folder) {
        baseDirectory = absolute(folder);
        return this;
    }

    /** Sets where programs are built and run, in a new folder for each call. By default the temporary directory. */
    public JudgeConfig workDirectory(Path folder) {
        workDirectory = absolute(folder);
        return this;
    }

    /** Sets where compiled programs and results are kept for later judges to reuse. By default only results are kept, in memory. */
    public JudgeConfig cacheDirectory(Path folder) {
        cacheDirectory = absolute(folder);
        return this;
    }

    /** Sets where the judge's helper JVMs keep some 15 MB that let them start sooner next time. Projects can share it. */
    public JudgeConfig startupCacheDirectory(Path folder) {
        startupCacheDirectory = absolute(folder);
        return this;
    }

    /** Sets where the whole output of failed runs is kept, such as {@link Reports#failedOutputsDirectory}. By default nowhere. */
    public JudgeConfig failedOutputsDirectory(Path folder) {
        failedOutputsDirectory = absolute(folder);
        return this;
    }

    /** Sets the build that {@code judge.yaml} refers to. By default this JVM's class path, and {@code target}. */
    public JudgeConfig project(Project project) {
        this.project = project;
        return this;
    }

    /** Sets the patterns for solutions that lie elsewhere, such as <code>src/BOJ_{problem}.java</code>. One that starts with {@code !} leaves files out. */
    public JudgeConfig sources(List<String> patterns) {
        sources = List.copyOf(patterns);
        return this;
    }

    /** Sets the folders of Java sources that solutions may import. */
    public JudgeConfig sourcepath(List<Path> folders) {
        sourcepath = folders.stream().map(JudgeConfig::absolute).toList();
        return this;
    }

    /** Sets the languages to run, such as {@code java} and {@code cpp}. By default, or if there are none, all. */
    public JudgeConfig languages(List<String> names) {
        languages = List.copyOf(names);
        return this;
    }

    /** Sets the JDK for Java programs, by its folder or its {@code java}. By default the one that runs the judge. */
    public JudgeConfig jvm(Path jdk) {
        String remedy = "name a JDK's folder, or its bin/java";
        jvm = Jvm.at(jdk).orElseThrow(() -> new JudgeException(Option.JVM, "there is no JVM at " + jdk, remedy));
        return this;
    }

    /** Sets how runs are measured. By default exactly, where the system allows it. */
    public JudgeConfig meter(Meter meter) {
        if (meter == Meter.KERNEL && meter != Meter.bestForThisSystem()) {
            throw JudgeException.badValue(Option.METER, meter, "that needs Linux, so use portable");
        }
        this.meter = meter;
        return this;
    }

    /** Sets which programs are confined. By default {@code judge.yaml} says, and else the ungraded solutions are. */
    public JudgeConfig sandbox(Sandbox sandbox) {
        this.sandbox = sandbox;
        return this;
    }

    /** Sets files and folders that confined programs may read, such as parts of a toolchain that the judge does not find. */
    public JudgeConfig sandboxPaths(List<Path> paths) {
        sandboxPaths = paths.stream().map(JudgeConfig::absolute).toList();
        return this;
    }

    /** Sets how many programs run at once, from 1 to 999. By default one for each processor, and at most 8. */
    public JudgeConfig threads(int count) {
        threads = Option.THREADS.requireWithin(count, 1, 999);
        return this;
    }

    /** Sets how messages spell options. */
    public JudgeConfig frontEnd(FrontEnd frontEnd) {
        this.frontEnd = frontEnd;
        return this;
    }

    JudgeSettings settings() {
        Project build =
                Objects.requireNonNullElseGet(project, () -> Project.of(ClassPath.ofThisJvm(), Path.of("target")));
        ProblemSource problems = new ProblemSource(
                problemsDirectory, build, baseDirectory, sources, sourcepath, languages, sandbox, frontEnd);
        List<@Nullable Path> written = Arrays.asList(workDirectory, cacheDirectory, failedOutputsDirectory);
        Predicate<Path> isOutput = folder -> written.contains(folder) || ProblemSigns.isOutput(folder);
        return new JudgeSettings(
                problems,
                jvm,
                meter,
                sandboxPaths,
                threads,
                workDirectory,
                cacheDirectory,
                failedOutputsDirectory,
                startupCacheDirectory,
                isOutput);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
