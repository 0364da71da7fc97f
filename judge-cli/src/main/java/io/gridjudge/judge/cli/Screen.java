package io.gridjudge.judge.cli;

import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.command.Exit;
import io.gridjudge.judge.command.Host;
import io.gridjudge.judge.result.Outcome;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** The command's streams. Results go to standard output; warnings, errors and progress to standard error. */
final class Screen {
    private static final String ERASE_LINE = "\r\u001B[K";
    // A status that wrapped could not be erased, so the terminal is told to cut it off.
    private static final String UNWRAPPED = "\u001B[?7l%s\u001B[?7h";

    final PrintStream out;
    final PrintStream err;
    private final InputStream in;
    private final boolean isTerminal;
    private final boolean wantsColour;
    private boolean showsStatus;

    Screen(InputStream in, PrintStream out, PrintStream err, boolean isTerminal, boolean wantsColour) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.isTerminal = isTerminal;
        this.wantsColour = wantsColour;
    }

    /** Of the consoles of Windows, only its Terminal is sure to obey escape sequences. */
    @SuppressWarnings("SystemConsoleNull") // The start scripts ask for the console that is null without a terminal.
    static Screen ofThisProcess() {
        boolean obeysEscapes =
                !Objects.toString(System.getenv("TERM"), "dumb").equals("dumb") || System.getenv("WT_SESSION") != null;
        return new Screen(
                System.in,
                System.out,
                System.err,
                obeysEscapes && System.console() != null,
                StringUtils.isEmpty(System.getenv("NO_COLOR")));
    }

    /** Standard output belongs to the program that {@code run} shows. */
    Host.Terminal terminalFor(CommandLine line) {
        boolean isRun = line.goal() == Goal.RUN;
        BiConsumer<Severity, String> log = (severity, text) -> {
            if (severity == Severity.ERROR || !line.isQuiet()) {
                eraseStatus();
                (isRun || severity == Severity.WARNING ? err : out)
                        .println(severity == Severity.WARNING && !text.startsWith(" ") ? "Warning: " + text : text);
            }
        };
        Consumer<String> statusLine = isTerminal && !isRun && !line.isQuiet() ? this::showStatus : null;
        return new Host.Terminal(
                log, statusLine, line.isQuiet(), line.isVerbose(), isTerminal && wantsColour, in, out, err);
    }

    private void showStatus(String status) {
        out.print(ERASE_LINE + UNWRAPPED.formatted(status));
        out.flush();
        showsStatus = true;
    }

    private void eraseStatus() {
        out.print(showsStatus ? ERASE_LINE : "");
        out.flush();
        showsStatus = false;
    }

    void end(Exit exit, boolean showsCause) {
        eraseStatus();
        if (!exit.message().isEmpty()) {
            (exit.status() == Outcome.Status.ERROR ? err : out).println(exit.message());
        }
        Optional.ofNullable(exit.cause()).filter(cause -> showsCause).ifPresent(cause -> cause.printStackTrace(err));
    }
}
