package io.gridjudge.judge.engine.sandbox;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips a test where bubblewrap does not work, unless the variable REQUIRE_SANDBOX is set. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
        value = "io.gridjudge.judge.engine.sandbox.NeedsBubblewrap$Check#works",
        disabledReason = "bubblewrap 0.8 or later does not work here")
public @interface NeedsBubblewrap {
    final class Check {
        public static boolean works() throws InterruptedException {
            try {
                return System.getenv("REQUIRE_SANDBOX") != null
                        || new ProcessBuilder(
                                                "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true"
                                                        .split(" "))
                                        .start()
                                        .waitFor()
                                == 0;
            } catch (IOException notInstalled) {
                return false;
            }
        }
    }
}
