package io.gridjudge.judge.cli;

import io.gridjudge.judge.command.Exit;
import io.gridjudge.judge.result.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.function.Failable;

/** Runs one command, and exits with 0 if it has passed, 1 if a solution is not as expected, and 2 for any error. */
public final class Main {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int ERROR = 2;
    private static final long MAX_CLEANUP_MILLIS = 5000;

    private Main() {}

    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        Thread stopper = new Thread(() -> {
            // Ctrl-C cancels the call, which then ends its programs and removes its files.
            main.interrupt();
            Failable.run(() -> main.join(MAX_CLEANUP_MILLIS));
        });
        Runtime.getRuntime().addShutdownHook(stopper);
        int status = run(List.of(args), Path.of("").toAbsolutePath(), Screen.ofThisProcess());
        try {
            Runtime.getRuntime().removeShutdownHook(stopper);
        } catch (IllegalStateException alreadyExiting) {
            return;
        }
        System.exit(status);
    }

    static int run(List<String> args, Path folder, Screen screen) {
        Spelling spelling = Spelling.PLAIN;
        Exit exit;
        try {
            Optional<String> text = Help.askedForBy(args);
            if (text.isPresent()) {
                (args.isEmpty() ? screen.err : screen.out).print(text.get());
                return args.isEmpty() ? ERROR : PASSED;
            }
            CommandHost host = new CommandHost(CommandLine.parse(args, folder), screen);
            spelling = host.frontEnd();
            exit = host.execute();
        } catch (CancellationException interrupted) {
            exit = new Exit(Outcome.Status.ERROR, "Stopped", null);
        } catch (IOException | RuntimeException e) {
            exit = Exit.of(e, spelling);
        } catch (OutOfMemoryError e) {
            // Left alone, the JVM would exit with 1, as if a solution had failed.
            exit = new Exit(
                    Outcome.Status.ERROR, "the judge has run out of memory; give it more, as with JAVA_OPTS=-Xmx8g", e);
        }
        screen.end(exit, args.contains("--verbose"));
        return switch (exit.status()) {
            case PASSED -> PASSED;
            case FAILED -> FAILED;
            case ERROR -> ERROR;
        };
    }
}
