package io.gridjudge.judge.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.command.Exit;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.Results;
import java.io.Reader;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parameters are set as Maven sets them: by name, and as text. */
class ParametersTest {
    @TempDir
    Path top;

    private final Properties typed = new Properties();

    private <M extends JudgeMojo> M configured(M mojo, String... settings) throws Exception {
        MavenProject project = new MavenProject();
        project.setFile(Files.writeString(top.resolve("pom.xml"), "<project/>").toFile());
        project.getBuild().setDirectory(top.resolve("target").toString());
        project.getBuild().setOutputDirectory(top.resolve("target/classes").toString());
        MavenExecutionRequest request = new DefaultMavenExecutionRequest()
                .setPom(project.getFile())
                .setUserProperties(typed)
                .setStartTime(new Date());
        @SuppressWarnings("deprecation")
        MavenSession session = new MavenSession(null, null, request, null);
        session.setProjects(List.of(project));
        session.setAllProjects(List.of(project));
        PluginDescriptor plugin = new PluginDescriptor();
        plugin.setGroupId("io.gridjudge");
        request.addPluginGroup("io.gridjudge");
        ToolchainManager none = (ToolchainManager) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ToolchainManager.class},
                (proxy, method, arguments) -> null);
        FieldUtils.writeField(mojo, "session", session, true);
        FieldUtils.writeField(mojo, "plugin", plugin, true);
        FieldUtils.writeField(mojo, "toolchains", none, true);
        FieldUtils.writeField(mojo, "execution", new MojoExecution(new Plugin(), "goal", "id"), true);
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            FieldUtils.writeField(mojo, parts[0], parts.length == 1 ? Boolean.TRUE : parts[1], true);
        }
        return mojo;
    }

    @Test
    void eachGoalHasTheOptionsOfTheTableAndNoOthers() throws Exception {
        PluginDescriptor plugin;
        try (Reader descriptor = Files.newBufferedReader(Path.of("target/classes/META-INF/maven/plugin.xml"))) {
            plugin = new PluginDescriptorBuilder().build(descriptor);
        }
        for (Goal goal : Goal.values()) {
            Map<String, String> properties = new HashMap<>();
            for (PlexusConfiguration parameter : plugin.getMojo(goal.name().toLowerCase(Locale.ROOT))
                    .getMojoConfiguration()
                    .getChildren()) {
                properties.put(parameter.getName().replace("testCase", "case"), "" + parameter.getValue());
            }
            properties.values().removeIf(value -> !value.startsWith("${judge.") || value.equals("${judge.skip}"));

            assertThat(properties)
                    .as(goal.name())
                    .isEqualTo(goal.options().stream()
                            .collect(Collectors.toMap(Option::key, option -> "${judge." + option.key() + "}")));
        }
    }

    @Test
    void aTypedPathStartsWhereMavenWasStartedAndOneFromThePomAtTheTop() throws Exception {
        typed.setProperty("judge.sourcepath", "lib");

        assertThat(configured(new AddMojo(), "sourcepath=lib", "jvm=jdk")
                        .arguments()
                        .bearingOnVerdicts())
                .isEqualTo(Map.of(
                        Option.SOURCEPATH, "" + Path.of("lib").toAbsolutePath(), Option.JVM, "" + top.resolve("jdk")));
    }

    @Test
    void aFailureMayBeIgnoredAndAnErrorNever() throws Exception {
        Exit failure = new Exit(Outcome.Status.FAILED, "WA", null);
        VerifyMojo lenient = configured(new VerifyMojo(), "testFailureIgnore");

        assertThatThrownBy(() -> configured(new VerifyMojo()).end(failure))
                .isInstanceOf(MojoFailureException.class)
                .hasMessage("WA");
        lenient.end(failure);
        assertThatThrownBy(() -> lenient.end(new Exit(Outcome.Status.ERROR, "no cases", null)))
                .isInstanceOf(MojoExecutionException.class)
                .hasMessage("no cases");
    }

    @ParameterizedTest
    @CsvSource({"threads=many, whole number", "threads=0, from 1 to 999", "meter=exact, portable"})
    void aBadValueIsAnErrorThatNamesThePropertyAndTheRemedy(String setting, String remedy) throws Exception {
        assertThatThrownBy(configured(new CompareMojo(), setting)::execute)
                .isInstanceOf(MojoExecutionException.class)
                .hasMessageStartingWith("judge." + setting.replace("=", " is \"") + "\"")
                .hasMessageContaining(remedy);
    }

    @Test
    void aRerunKeepsWhatBearsOnLimitsAndQuotesNames() throws Exception {
        typed.putAll(Map.of("judge.languages", "shell", "judge.shard", "1/2", "judge.case", "*", "judge.threads", "1"));
        assertThat(configured(new AddMojo()).frontEnd().command(Goal.VERIFY, Map.of(Option.SOLUTION, "kim's $a.sh")))
                .isEqualTo("mvn judge:verify -f " + top.resolve("pom.xml")
                        + " -Djudge.languages=shell '-Djudge.solution=kim'\\''s $a.sh'");
    }

    @Test
    void aFailedComparisonFailsTheReportGoalEvenBesideResultsThatPass() throws Exception {
        Reports stored = new Reports(top.resolve("stored"), FrontEnd.LIBRARY);
        stored.write(new Results(null, "kernel", List.of(), List.of()));
        ReportMojo mojo = configured(new ReportMojo(), "from=stored");
        mojo.execute();

        ComparedSolution.Change slower = new ComparedSolution.Change("compared", 1.0, 2.0, 1.9, 2.1);
        ComparedSolution solution = new ComparedSolution(
                "a", 1, 2.0, 2.0, 1L, 1.0, 1.0, 1.0, 1.0, "c", null, slower, List.of(), null, null);
        ComparedProblem problem = new ComparedProblem("p", null, 3, null, Map.of(), List.of(), List.of(solution));
        stored.write(new Comparison("kernel", "main", 1.1, List.of(problem), false));
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("p, a: takes");
    }
}
