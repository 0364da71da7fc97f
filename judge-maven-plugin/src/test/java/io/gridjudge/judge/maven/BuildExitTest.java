package io.gridjudge.judge.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.result.Outcome;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildExitTest {
    private record Found(List<Diagnostic> errors, List<Diagnostic> failures) implements Outcome {}

    private static final Outcome PASSED = new Found(List.of(), List.of());
    private static final Outcome FAILED =
            new Found(List.of(), List.of(Diagnostic.error("WA", "").about("a\u001b.c")));
    private static final Outcome ERROR = new Found(List.of(Diagnostic.error("no cases", "add one")), List.of());

    private static Throwable exit(boolean ignoresFailures, Outcome... outcomes) {
        return catchThrowable(() ->
                new BuildExit("Not as expected:", ignoresFailures).with(List.of(outcomes), new SystemStreamLog()));
    }

    @Test
    void aPassLetsTheBuildGoOn() {
        assertThat(exit(false, PASSED)).isNull();
    }

    @Test
    void aFailureFailsTheBuildUnlessFailuresAreIgnored() {
        assertThat(exit(false, PASSED, FAILED))
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContainingAll("Not as expected:", ".c: WA")
                .hasMessageNotContaining("\u001b");
        assertThat(exit(true, FAILED)).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anErrorOutweighsAFailureAndIsNeverIgnored(boolean ignoresFailures) {
        assertThat(exit(ignoresFailures, FAILED, ERROR))
                .isInstanceOf(MojoExecutionException.class)
                .hasMessage("Could not judge:\n  no cases; add one");
    }
}
