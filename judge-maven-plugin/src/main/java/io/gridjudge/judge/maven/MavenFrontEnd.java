package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.command.ShellFrontEnd;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Spells options as properties. Its commands repeat this run's choice of build. */
record MavenFrontEnd(String prefix, List<String> build, Map<Option, String> given) implements ShellFrontEnd {
    static MavenFrontEnd of(MavenSession session, PluginDescriptor plugin, Map<Option, String> implied) {
        List<String> build = new ArrayList<>();
        Path pom = BuildLayout.normal(
                Objects.requireNonNullElse(session.getRequest().getPom(), new File("pom.xml"))
                        .toPath());
        if (!pom.equals(BuildLayout.normal(Path.of("pom.xml")))) {
            build.addAll(List.of("-f", pom.toString()));
        }
        session.getRequest().getActiveProfiles().stream()
                .filter(profile -> !session.getSettings().getActiveProfiles().contains(profile))
                .forEach(profile -> build.add("-P" + profile));
        Map<Option, String> given = new EnumMap<>(Option.class);
        for (Option option : Option.values()) {
            Optional.ofNullable(session.getUserProperties().getProperty(property(option)))
                    .ifPresent(value -> given.put(option, value));
        }
        given.putAll(implied);
        return new MavenFrontEnd(resolvesPrefix(session, plugin) ? "judge" : plugin.getId(), build, given);
    }

    private static boolean resolvesPrefix(MavenSession session, PluginDescriptor plugin) {
        MavenProject project = session.getTopLevelProject();
        String key = plugin.getPluginLookupKey();
        return project.getPlugin(key) != null
                || (project.getPluginManagement() != null
                        && project.getPluginManagement().getPluginsAsMap().containsKey(key))
                || session.getPluginGroups().contains(plugin.getGroupId());
    }

    static String property(Option option) {
        return "judge." + option.key();
    }

    @Override
    public String name(Option option) {
        return property(option);
    }

    @Override
    public String name(Goal goal) {
        return prefix + ":" + goal.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String flag(Option option) {
        return "-D" + property(option);
    }

    @Override
    public List<String> start(Goal goal) {
        return Stream.concat(Stream.of("mvn", name(goal)), build.stream()).toList();
    }
}
