package io.gridjudge.judge.maven;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Spells options as properties, and commands for a POSIX shell. They repeat this run's choice of build, and its options. */
record MavenFrontEnd(String prefix, List<String> build, Map<Option, String> given) implements FrontEnd {
    // A replay of a search keeps these too.
    private static final Set<Option> SEARCH = Set.of(
            Option.PROBLEM, Option.SOLUTION, Option.REFERENCE, Option.GENERATOR, Option.TIME_BUDGET, Option.MAX_INPUTS);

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
    public String command(Goal goal, Map<Option, String> options) {
        Map<Option, String> all = new TreeMap<>(given);
        Set<Option> kept = goal == Goal.STRESS ? SEARCH : Set.of();
        all.keySet().removeIf(option -> !option.bearsOnVerdicts() && !kept.contains(option));
        all.putAll(options);
        List<String> words = new ArrayList<>(List.of("mvn", name(goal)));
        words.addAll(build);
        all.forEach((option, value) -> words.add(flag(option) + "=" + value));
        return words.stream().map(MavenFrontEnd::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
