package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.BundleRequest;
import io.gridjudge.judge.CompareRequest;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.RunRequest;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.WatchRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    private static final Path TOP = Path.of("top").toAbsolutePath();

    /** Takes settings such as "threads=3", and holds what they make of the target against what is expected. */
    private static void assertApplied(Object target, Object expected, String... settings) {
        assertThat(arguments(settings).applyTo(target))
                .usingRecursiveComparison()
                .withEqualsForType(Path::equals, Path.class)
                .ignoringFields("output", "errors", "project")
                .isEqualTo(expected);
    }

    static Arguments arguments(String... settings) {
        Map<Option, String> given = new EnumMap<>(Option.class);
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            given.put(
                    Stream.of(Option.values())
                            .filter(option -> option.key().equals(parts[0]))
                            .findFirst()
                            .orElseThrow(),
                    parts[1]);
        }
        return new Arguments(given, (option, path) -> TOP.resolve(path));
    }

    @Test
    void aBlankValueCountsAsNone() {
        assertApplied(new JudgeConfig(TOP), new JudgeConfig(TOP), "threads= ", "sources=");
    }

    @Test
    void theCommonOptionsBecomeTheConfiguration() {
        JudgeConfig expected = new JudgeConfig(TOP)
                .sources(List.of("a/{problem}.c", "b/*"))
                .sourcepath(List.of(TOP.resolve("lib"), TOP.resolve("more")))
                .languages(List.of("java", "cpp"))
                .threads(3)
                .jvm(Path.of(System.getProperty("java.home")))
                .sandbox(Sandbox.ON)
                .sandboxPaths(List.of(TOP.resolve("tools")))
                .meter(Meter.PORTABLE);

        assertApplied(
                new JudgeConfig(TOP),
                expected,
                "sources=a/{problem}.c, b/*",
                "sourcepath=lib,more",
                "languages=java, cpp",
                "threads=3",
                "jvm=" + System.getProperty("java.home"),
                "sandbox=On",
                "sandboxPaths=tools",
                "meter=Portable");
    }

    @Test
    void filtersBecomeASelection() {
        assertApplied(
                new Selection(),
                new Selection()
                        .problems("p*")
                        .solutions("a,b")
                        .cases("3")
                        .shard("2/4")
                        .failFast(true)
                        .incremental(true),
                "problem=p*",
                "solution=a,b",
                "case=3",
                "shard=2/4",
                "failFast=true",
                "incremental=true");
    }

    @Test
    void eachRequestTakesItsOwnOptions() {
        assertApplied(
                new AuditRequest(TOP),
                new AuditRequest(TOP)
                        .generators("g")
                        .timeBudget(Duration.ofSeconds(7))
                        .seed(4)
                        .save(true)
                        .maxInputs(8),
                "generator=g",
                "timeBudget=7",
                "stressSeed=4",
                "save=true",
                "maxInputs=8");
        assertApplied(
                new CompareRequest(),
                new CompareRequest()
                        .rounds(5)
                        .timeBudget(Duration.ofMillis(1500))
                        .baseline("main")
                        .maxSlowdown(1.1),
                "rounds=5",
                "timeBudget=1.5",
                "baseline=main",
                "maxSlowdown=1.10");
        assertApplied(
                new StressRequest(TOP),
                new StressRequest(TOP)
                        .reference("r")
                        .generators("g")
                        .timeBudget(Duration.ofSeconds(7))
                        .seed(-4)
                        .save(true)
                        .caseName("n")
                        .maxInputs(8),
                "reference=r",
                "generator=g",
                "timeBudget=7",
                "stressSeed=-4",
                "save=true",
                "caseName=n",
                "maxInputs=8");
        assertApplied(
                new AddRequest(),
                new AddRequest()
                        .input(TOP.resolve("a.in"))
                        .answer(TOP.resolve("a.ans"))
                        .caseName("n"),
                "input=a.in",
                "answer=a.ans",
                "caseName=n");
        assertApplied(
                new AddRequest(),
                new AddRequest().seeds("1..3").size(9).generators("g").reference("r"),
                "seeds=1..3",
                "size=9",
                "generator=g",
                "reference=r");
        assertThat(arguments("output=A.java").applyTo(new BundleRequest(TOP)))
                .usingRecursiveComparison()
                .withEqualsForType(Path::equals, Path.class)
                .isEqualTo(new BundleRequest(TOP).output(TOP.resolve("A.java")));
    }

    @Test
    void aPortMayBeLeftOut() {
        assertApplied(new WatchRequest(), new WatchRequest().listen(10_043), "listen=true");
        assertApplied(new WatchRequest(), new WatchRequest().listen(27_121), "listen=27121");
        assertApplied(
                new RunRequest(), new RunRequest().input(TOP.resolve("a.in")).debug(5005), "input=a.in", "debug=true");
        assertApplied(new RunRequest(), new RunRequest().debug(8000), "debug=8000");
        assertApplied(new RunRequest(), new RunRequest(), "debug=false");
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
    void aBadValueIsAnErrorThatNamesTheOptionAndTheRemedy(String setting, String remedy) {
        String[] parts = setting.split("=", 2);

        assertThatThrownBy(() ->
                        List.of(new JudgeConfig(TOP), new CompareRequest()).forEach(arguments(setting)::applyTo))
                .isInstanceOf(JudgeException.class)
                .hasMessageContainingAll(parts[0] + " is \"" + parts[1] + '"', remedy);
    }
}
