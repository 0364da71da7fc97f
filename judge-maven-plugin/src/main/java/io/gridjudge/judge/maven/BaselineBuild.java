package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.compare.Baseline;
import io.gridjudge.judge.compare.GitRevision;
import io.gridjudge.judge.format.OutsideSources;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.InvocationResult;
import org.apache.maven.shared.invoker.MavenInvocationException;
import org.jspecify.annotations.Nullable;

/** Compiles an old revision with another Maven, set up like this one. */
record BaselineBuild(MavenSession session, String pluginId, GitRevision files, String name) {
    private static final int MAX_SECONDS = 3600;
    private static final int SHOWN_LINES = 20;

    private record Compiled(Path buildDirectory, List<Path> classPath, Instant startTime) implements Project {}

    private record Built(String name, Supplier<Optional<ProblemFolders>> folders) implements Baseline {
        @Override
        public List<Solution> solutionsOf(String problem) {
            return folders.get()
                    .filter(all -> all.names().contains(problem))
                    .map(all -> all.readUnfinished(problem).solutions())
                    .orElse(List.of());
        }
    }

    Baseline build(Path pom, Path problemsDirectory, OutsideSources sources) throws IOException {
        Path oldPom = files.locate(pom);
        Path oldProblems = files.locate(problemsDirectory);
        if (!Files.exists(oldPom)) {
            return new Built(name, Optional::empty);
        }
        Project project = compile(oldPom);
        List<Path> sourcePath = new ArrayList<>();
        for (Path folder : sources.sourcePath()) {
            sourcePath.add(files.locate(folder));
        }
        sourcePath.removeIf(folder -> !Files.isDirectory(folder));
        OutsideSources oldSources = new OutsideSources(files.locate(sources.top()), sources.patterns(), sourcePath);
        return new Built(
                name,
                () -> Files.isDirectory(oldProblems)
                        ? Optional.of(new ProblemFolders(oldProblems, project, oldSources))
                        : Optional.empty());
    }

    private Project compile(Path pom) throws IOException {
        Path report = files.newFile("class-path");
        List<String> log = new CopyOnWriteArrayList<>();
        InvocationRequest request =
                request(pom, report).setOutputHandler(log::add).setErrorHandler(log::add);
        InvocationResult result;
        try {
            result = new DefaultInvoker().execute(request);
        } catch (MavenInvocationException e) {
            throw new JudgeException("judge.baseline: Maven cannot be started for " + name + ": " + e.getMessage());
        }
        if (result.getExitCode() != 0 || !Files.exists(report)) {
            List<String> lines = log.stream()
                    .map(line -> line.replaceAll("\\e\\[[\\d;]*m", ""))
                    .filter(line -> !line.isBlank())
                    .toList();
            throw new JudgeException(
                    "judge.baseline: " + name + " does not compile; choose a revision that does. Maven said:\n"
                            + ProgramOutput.firstLines(lines, SHOWN_LINES));
        }
        List<Path> paths = Files.readAllLines(report).stream().map(Path::of).toList();
        return new Compiled(paths.get(0), paths.subList(1, paths.size()), Instant.EPOCH);
    }

    private InvocationRequest request(Path pom, Path report) {
        MavenExecutionRequest ours = session.getRequest();
        Properties properties = new Properties();
        properties.putAll(session.getUserProperties());
        properties.keySet().removeIf(key -> key.toString().startsWith("judge.") && !key.equals("judge.module"));
        properties.setProperty("judge.skip", "false");
        properties.setProperty(ClassPathMojo.FILE_PROPERTY, report.toString());
        InvocationRequest request = new DefaultInvocationRequest()
                .setPomFile(pom.toFile())
                .addArg(pluginId + ":" + ClassPathMojo.GOAL)
                .setBatchMode(true)
                .setQuiet(true)
                .setOffline(ours.isOffline())
                .setProperties(properties)
                .setProfiles(Stream.concat(
                                ours.getActiveProfiles().stream(),
                                ours.getInactiveProfiles().stream().map(profile -> "!" + profile))
                        .toList())
                .setLocalRepositoryDirectory(
                        new File(session.getLocalRepository().getBasedir()))
                .setJavaHome(new File(System.getProperty("java.home")));
        request.setTimeoutInSeconds(MAX_SECONDS);
        existing(ours.getUserSettingsFile()).ifPresent(request::setUserSettingsFile);
        existing(ours.getGlobalSettingsFile()).ifPresent(request::setGlobalSettingsFile);
        existing(ours.getUserToolchainsFile()).ifPresent(request::setToolchainsFile);
        return request;
    }

    private static Optional<File> existing(@Nullable File file) {
        return Optional.ofNullable(file).filter(File::isFile);
    }
}
