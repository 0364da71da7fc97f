package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.result.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExitTest {
    private record Found(List<Diagnostic> errors, List<Diagnostic> failures) implements Outcome {}

    private static final Outcome PASSED = new Found(List.of(), List.of());
    private static final Outcome FAILED =
            new Found(List.of(), List.of(Diagnostic.error("WA", "").about("a\u001b.c")));
    private static final Outcome ERROR = new Found(List.of(Diagnostic.error("no cases", "add one")), List.of());

    private static Exit exit(Outcome... outcomes) {
        return Exit.of(List.of(outcomes), "Not as expected:");
    }

    @Test
    void aPassHasNoMessage() {
        assertThat(exit(PASSED)).isEqualTo(new Exit(Outcome.Status.PASSED, "", null));
    }

    @Test
    void aFailureIsListedAsText() {
        assertThat(exit(PASSED, FAILED))
                .isEqualTo(new Exit(Outcome.Status.FAILED, "Not as expected:\n  a\\x1B.c: WA", null));
    }

    @Test
    void anErrorOutweighsAFailure() {
        assertThat(exit(FAILED, ERROR))
                .isEqualTo(new Exit(Outcome.Status.ERROR, "Could not judge:\n  no cases; add one", null));
    }
}
