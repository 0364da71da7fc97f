package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.command.ModuleOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.maven.plugin.AbstractMojoExecutionException;

/** The judged module during a watch. It is compiled when a problem needs its classes, and again after its files have changed. */
final class WatchedModule implements Project {
    private static final int SHOWN_LINES = 20;

    private final NestedBuild maven;
    private final BuildLayout layout;
    private final List<ModuleOutput> modules;
    private final Map<ModuleOutput, List<?>> compiled = new HashMap<>();
    private Supplier<Project> built = () -> {
        throw new IllegalStateException();
    };
    private List<Path> outputs = List.of();
    private Instant startTime = Instant.EPOCH;

    WatchedModule(NestedBuild maven, BuildLayout layout) {
        this.maven = maven;
        this.layout = layout;
        modules = maven.session().getAllProjects().stream()
                .map(JudgedModule::outputOf)
                .toList();
    }

    @Override
    public List<Path> inputs() {
        return modules.stream().flatMap(ModuleOutput::inputs).distinct().toList();
    }

    @Override
    public List<Path> classPath() {
        return upToDate().classPath();
    }

    @Override
    public Path buildDirectory() {
        return upToDate().buildDirectory();
    }

    @Override
    public synchronized Instant startTime() {
        return startTime;
    }

    private synchronized Project upToDate() {
        // As after a clean. That an IDE has written them anew is no reason to compile.
        boolean isOutdated = !outputs.stream().allMatch(Files::exists);
        for (ModuleOutput module : modules) {
            List<?> now = module.stampsOfInputs();
            if (!now.equals(compiled.put(module, now))) {
                isOutdated = true;
                // A source may have been saved again while the compiler was at work.
                module.remove();
            }
        }
        if (isOutdated) {
            compile();
            outputs =
                    modules.stream().flatMap(module -> module.files().stream()).toList();
        }
        return built.get();
    }

    private void compile() {
        startTime = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Path report = layout.buildDirectory().resolve(".judge-class-path-" + UUID.randomUUID());
        Map<String, String> properties = Map.of(ClassPathMojo.FILE_PROPERTY, report.toString());
        try {
            Throwable failure = maven.run(layout.top.getFile().toPath(), ClassPathMojo.GOAL, properties)
                    .orElse(null);
            if (failure != null) {
                String said = failure instanceof AbstractMojoExecutionException mojo && mojo.getLongMessage() != null
                        ? mojo.getLongMessage()
                        : "" + failure.getMessage();
                throw new JudgeException("the project does not build, so its classes are not judged", "correct it")
                        .withDetails(said.strip().lines().limit(SHOWN_LINES).collect(Collectors.joining("\n")));
            }
            Project project = ClassPathMojo.read(report);
            built = () -> project;
        } catch (IOException | JudgeException e) {
            built = () -> {
                throw JudgeException.of(e);
            };
        } finally {
            report.toFile().delete();
        }
    }
}
