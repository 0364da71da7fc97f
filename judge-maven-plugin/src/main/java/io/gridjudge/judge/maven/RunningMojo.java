package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.author.AuthoringContext;
import io.gridjudge.judge.build.Jvm;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.execution.Shard;
import io.gridjudge.judge.format.OutsideSources;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.report.Console;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** A goal that runs solutions: it turns its parameters into a judge, and the problems for it. */
abstract class RunningMojo extends ProblemsMojo {
    private static final int MAX_THREADS_BY_DEFAULT = 8;

    @Inject
    private ProjectDependenciesResolver resolver;

    @Inject
    private ToolchainManager toolchains;

    /** The languages to run, comma-separated, as in java,cpp. The others are listed as not judged. */
    @Parameter(property = "judge.languages")
    private @Nullable String languages;

    /** The module whose class path judge.yaml refers to: an artifact id, or a folder below the top of the build. */
    @Parameter(property = "judge.module")
    private @Nullable String module;

    /** Folders of Java classes that solutions may import, comma-separated. */
    @Parameter(property = "judge.sourcepath")
    private @Nullable String sourcepath;

    /** How many cases run at once. By default the number of processors, and at most 8; compare always runs one. */
    @Parameter(property = "judge.threads")
    private @Nullable String threads;

    /** The JDK's folder, or its java, for Java solutions. By default the build's toolchain, else Maven's own. */
    @Parameter(property = "judge.jvm")
    private @Nullable String jvm;

    /** How to measure: kernel (exact; the default on Linux) or portable (sampled; the default elsewhere). */
    @Parameter(property = "judge.meter")
    private @Nullable String meter;

    final JudgedModule module(BuildLayout layout, MavenProject byDefault) {
        return new JudgedModule(session, layout, resolver, Values.given(module).orElse(null), byDefault);
    }

    final ProblemFolders folders(BuildLayout layout, JudgedModule judged) {
        return new ProblemFolders(problemsDirectory(layout), judged, outsideSources(layout));
    }

    final OutsideSources outsideSources(BuildLayout layout) {
        List<Path> shared = paths(
                "judge.sourcepath",
                sourcepath == null ? null : sourcepath.replace(File.pathSeparatorChar, ','),
                layout);
        shared.stream().filter(folder -> !Files.isDirectory(folder)).findFirst().ifPresent(folder -> {
            throw new JudgeException("judge.sourcepath: there is no folder " + folder
                    + "; name the one in which the shared packages start");
        });
        return new OutsideSources(layout.directory(), Values.list(sources), shared);
    }

    final JudgeConfig judge(BuildLayout layout) {
        int processors = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS_BY_DEFAULT);
        int count = Values.whole("judge.threads", threads, 1, 999)
                .map(Long::intValue)
                .orElse(processors);
        return new JudgeConfig(jvm(layout), meter(), count, layout.buildDirectory());
    }

    final Selection selection(@Nullable String solution, @Nullable String testCase, @Nullable String shard) {
        return new Selection(
                new NameFilter("judge.problem", problem),
                new NameFilter("judge.solution", solution),
                new NameFilter("judge.case", testCase),
                Values.list(languages),
                Values.given(shard).map(Shard::parse).orElse(null));
    }

    final AuthoringContext subject(BuildLayout layout, JudgeSession session, Console console) {
        Selection selection = selection(null, null, null);
        return AuthoringContext.of(
                folders(layout, module(layout, layout.top())),
                selection.problems(),
                selection::takes,
                session,
                console);
    }

    private Jvm jvm(BuildLayout layout) {
        return path("judge.jvm", jvm, layout)
                .or(() -> toolchainJava().map(Path::of))
                .map(path -> Jvm.at(path)
                        .orElseThrow(() -> new JudgeException(
                                "judge.jvm: there is no JVM at " + path + "; name a JDK's folder, or its bin/java")))
                .orElseGet(Jvm::current);
    }

    private Optional<String> toolchainJava() {
        return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", session))
                .map(toolchain -> toolchain.findTool("java"));
    }

    /** The rerun command chooses no toolchain. */
    @Override
    final List<String> impliedOptions() {
        return toolchainJava().filter(java -> Values.given(jvm).isEmpty()).map(java -> "-Djudge.jvm=" + java).stream()
                .toList();
    }

    private Meter meter() {
        String name = Values.given(meter).orElse(Meter.bestForThisSystem().toString());
        return Stream.of(Meter.bestForThisSystem(), Meter.PORTABLE)
                .filter(usable -> usable.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(
                        () -> new JudgeException("judge.meter is \"" + name + "\"; use portable, or on Linux kernel"));
    }
}
