package io.gridjudge.judge.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.WatchRequest;
import io.gridjudge.judge.result.ComparedProblem;
import io.gridjudge.judge.result.ComparedSolution;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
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

    private static void assertSame(Object actual, Object expected, String... ignored) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType(Path::equals, Path.class)
                .ignoringFields(ignored)
                .isEqualTo(expected);
    }

    private JudgeConfig defaults(Path problems) {
        return new JudgeConfig(problems)
                .baseDirectory(top)
                .workDirectory(top.resolve("target"))
                .cacheDirectory(top.resolve("target/judge-cache"));
    }

    @Test
    void byDefaultEverythingLiesAtTheTopOfTheBuild() throws Exception {
        AddMojo mojo = configured(new AddMojo(), "threads= ", "sources=", "problemsDirectory=");
        assertSame(mojo.config(), defaults(top.resolve("problems")), "project", "frontEnd");
        assertThat(mojo.reportsDirectory()).isEqualTo(top.resolve("target/judge-reports"));
    }

    @Test
    void theCommonParametersBecomeTheConfiguration() throws Exception {
        AddMojo mojo = configured(
                new AddMojo(),
                "problemsDirectory=tasks",
                "sources=a/{problem}.c, b/*",
                "sourcepath=lib,more",
                "languages=java, cpp",
                "threads=3",
                "sandbox=On",
                "sandboxPaths=tools",
                "meter=Portable");
        JudgeConfig expected = defaults(top.resolve("tasks"))
                .sources(List.of("a/{problem}.c", "b/*"))
                .sourcepath(List.of(top.resolve("lib"), top.resolve("more")))
                .languages(List.of("java", "cpp"))
                .threads(3)
                .sandbox(Sandbox.ON)
                .sandboxPaths(List.of(top.resolve("tools")))
                .meter(Meter.PORTABLE);
        assertSame(mojo.config(), expected, "project", "frontEnd");
    }

    @Test
    void verifysParametersBecomeASelection() throws Exception {
        VerifyMojo mojo =
                configured(new VerifyMojo(), "problem=p*", "solution=a,b", "testCase=3", "shard=2/4", "failFast");
        assertSame(
                mojo.selection(),
                new Selection()
                        .problems("p*")
                        .solutions("a,b")
                        .cases("3")
                        .shard("2/4")
                        .failFast(true));
        assertSame(configured(new VerifyMojo(), "incremental").selection(), new Selection().incremental(true));
    }

    @Test
    void theParametersOfWatchAndBundleBecomeTheirRequests() throws Exception {
        assertSame(configured(new WatchMojo()).request(), new WatchRequest());
        assertSame(configured(new WatchMojo(), "listen=true").request(), new WatchRequest().listen(10_043));
        assertSame(configured(new WatchMojo(), "listen=27121").request(), new WatchRequest().listen(27_121));
        assertSame(
                configured(new BundleMojo(), "output=A.java").request(),
                new BundleRequest(top.resolve("target/judge-bundles")).output(top.resolve("A.java")));
    }

    @Test
    void auditsParametersBecomeItsRequest() throws Exception {
        AuditMojo mojo = configured(
                new AuditMojo(), "reportsDirectory=out", "generator=g", "timeBudget=7", "stressSeed=4", "save");
        assertSame(
                mojo.request(),
                new AuditRequest(top.resolve("out"))
                        .generators("g")
                        .timeBudget(Duration.ofSeconds(7))
                        .seed(4)
                        .save(true));
    }

    @Test
    void comparesParametersBecomeItsRequest() throws Exception {
        CompareMojo mojo =
                configured(new CompareMojo(), "rounds=5", "timeBudget=1.5", "baseline=main", "maxSlowdown=1.10");
        assertSame(
                mojo.request(),
                new CompareRequest()
                        .rounds(5)
                        .timeBudget(Duration.ofMillis(1500))
                        .baseline("main")
                        .maxSlowdown(1.1));
    }

    @Test
    void stressesParametersBecomeItsRequest() throws Exception {
        StressMojo mojo = configured(
                new StressMojo(),
                "reportsDirectory=out",
                "reference=r",
                "generator=g",
                "timeBudget=7",
                "stressSeed=-4",
                "save",
                "caseName=n");
        assertSame(
                mojo.request(),
                new StressRequest(top.resolve("out"))
                        .reference("r")
                        .generators("g")
                        .timeBudget(Duration.ofSeconds(7))
                        .seed(-4)
                        .save(true)
                        .caseName("n"));
    }

    @Test
    void aTypedPathStartsWhereMavenWasStartedAndOneFromThePomAtTheTop() throws Exception {
        typed.setProperty("judge.input", "a.in");
        AddMojo mojo = configured(new AddMojo(), "input=a.in", "answer=a.ans", "size=500", "caseName=n");
        assertSame(
                mojo.request(),
                new AddRequest()
                        .input(Path.of("a.in"))
                        .answer(top.resolve("a.ans"))
                        .caseName("n"));
        assertSame(
                configured(new AddMojo(), "seeds=1..3", "size=9", "generator=g", "reference=r")
                        .request(),
                new AddRequest().seeds("1..3").size(9).generators("g").reference("r"));
    }

    @ParameterizedTest
    @CsvSource({
        "threads=many, whole number",
        "threads=0, from 1 to 999",
        "meter=exact, portable",
        "rounds=1001, from 1 to 1000",
        "timeBudget=-1, seconds",
        "maxSlowdown=10%, 1.10"
    })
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
        ComparedSolution solution =
                new ComparedSolution("a", 1, 2.0, 2.0, 1L, 1.0, 1.0, 1.0, 1.0, "c", null, slower, List.of());
        ComparedProblem problem = new ComparedProblem("p", null, 3, null, Map.of(), List.of(), List.of(solution));
        stored.write(new Comparison("kernel", "main", 1.1, List.of(problem), false));
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("p, a: takes");
    }

    @Test
    void everyOptionIsAPropertyOfSomeGoal() throws IOException {
        String descriptor = Files.readString(Path.of("target/classes/META-INF/maven/plugin.xml"));
        assertThat(Option.values())
                .allSatisfy(option -> assertThat(descriptor).contains("${" + MavenFrontEnd.property(option) + "}"));
    }

    @ParameterizedTest
    @CsvSource({"true, 5005", "8000, 8000"})
    void runsParametersBecomeItsRequest(String debug, int port) throws Exception {
        assertSame(
                configured(new RunMojo(), "input=a.in", "testCase=1", "debug=" + debug)
                        .request(),
                new RunRequest().input(top.resolve("a.in")).debug(port),
                "output",
                "errors");
        assertSame(
                configured(new RunMojo(), "testCase=1", "debug=false").request(), new RunRequest(), "output", "errors");
    }
}
