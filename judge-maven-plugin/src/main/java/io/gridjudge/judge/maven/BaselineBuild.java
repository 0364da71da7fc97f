package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.MavenInvocationException;
import org.jspecify.annotations.Nullable;

/** Compiles an old revision with another Maven, set up like this one. */
record BaselineBuild(MavenSession session, String pluginId, String name) {
    private static final int MAX_SECONDS = 3600;
    private static final int SHOWN_LINES = 20;

    Project compile(Path pom, Path report) throws IOException {
        List<String> log = new CopyOnWriteArrayList<>();
        InvocationRequest request = request(pom, report).setOutputHandler(log::add);
        try {
            if (new DefaultInvoker().execute(request.setErrorHandler(log::add)).getExitCode() != 0
                    || !Files.exists(report)) {
                log.replaceAll(line -> line.replaceAll("\\e\\[[\\d;]*m", ""));
                log.removeIf(String::isBlank);
                var fault =
                        new JudgeException(Option.BASELINE, name + " does not compile", "choose a revision that does");
                throw fault.withDetails(log.stream().limit(SHOWN_LINES).collect(Collectors.joining("\n")));
            }
        } catch (MavenInvocationException e) {
            throw new JudgeException(Option.BASELINE, "Maven cannot be started: " + e.getMessage(), "");
        }
        return ClassPathMojo.read(report);
    }

    private InvocationRequest request(Path pom, Path report) {
        MavenExecutionRequest ours = session.getRequest();
        Properties properties = new Properties();
        properties.putAll(session.getUserProperties());
        properties.keySet().removeIf(key -> key.toString().startsWith("judge.") && !key.equals("judge.module"));
        properties.setProperty("judge.skip", "false");
        properties.setProperty(ClassPathMojo.FILE_PROPERTY, report.toString());
        List<String> profiles = new ArrayList<>(ours.getActiveProfiles());
        ours.getInactiveProfiles().forEach(profile -> profiles.add("!" + profile));
        File repository = new File(session.getLocalRepository().getBasedir());
        InvocationRequest request = new DefaultInvocationRequest()
                .setPomFile(pom.toFile())
                .addArg(pluginId + ":" + ClassPathMojo.GOAL)
                .setBatchMode(true)
                .setQuiet(true)
                .setOffline(ours.isOffline())
                .setProperties(properties)
                .setProfiles(profiles)
                .setLocalRepositoryDirectory(repository)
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
