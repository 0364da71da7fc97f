package io.gridjudge.judge.maven;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.maven.Maven;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** Runs a goal of this plugin in another project, inside this Maven and with its settings, so that it starts warm. */
record NestedBuild(Maven maven, MavenSession session, PluginDescriptor plugin) {
    /** The properties are added to those that were typed. Returns what has failed the build. */
    Optional<Throwable> run(Path pom, String goal, Map<String, String> properties) {
        MavenExecutionRequest request = DefaultMavenExecutionRequest.copy(session.getRequest());
        Properties all = new Properties();
        all.putAll(session.getUserProperties());
        all.putAll(properties);
        request.setPom(pom.toFile())
                .setProjectPresent(true)
                .setBaseDirectory(pom.toFile().getParentFile())
                .setUserProperties(all)
                .setGoals(List.of(plugin.getId() + ":" + goal))
                .setExecutionListener(null)
                .setStartTime(Date.from(Instant.now()))
                .setMultiModuleProjectDirectory(pom.toFile().getParentFile());
        setFoldersOfMaven4(request, pom.resolveSibling(""));
        return maven.execute(request).getExceptions().stream().findFirst().map(NestedBuild::causeOf);
    }

    static Throwable causeOf(Throwable failure) {
        return failure instanceof LifecycleExecutionException && failure.getCause() != null
                ? failure.getCause()
                : failure;
    }

    /** It needs these two, does not copy them, and has setters that Maven 3 lacks. */
    private static void setFoldersOfMaven4(MavenExecutionRequest request, Path top) {
        for (String setter : List.of("setTopDirectory", "setRootDirectory")) {
            if (MethodUtils.getAccessibleMethod(request.getClass(), setter, Path.class) != null) {
                Failable.run(() -> MethodUtils.invokeMethod(request, setter, top));
            }
        }
    }
}
