package io.gridjudge.judge.command;

import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeConfig;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a command needs of the front end that runs it. */
public interface Host {
    FrontEnd frontEnd();

    StartFolder startFolder();

    /** Returns the folder below which the judge keeps its work, its cache and, by default, its reports. */
    Path buildDirectory();

    /** Sets what the front end knows, such as the project. The options are applied after that. */
    void configure(JudgeConfig config);

    /** Builds the project's classes, if it has any. */
    void compile();

    Terminal terminal();

    /**
     * Where a command talks to the user.
     *
     * @param log takes one line, which is safe to show
     * @param statusLine shows a line that the next one replaces; null if the terminal has no such line
     * @param isQuiet whether the log drops all but errors
     */
    record Terminal(
            BiConsumer<Severity, String> log,
            @Nullable Consumer<String> statusLine,
            boolean isQuiet,
            boolean isVerbose,
            boolean showsColour,
            InputStream in,
            PrintStream out,
            PrintStream err) {}
}
