package io.gridjudge.judge.goal;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.run.Engine;
import io.gridjudge.judge.problem.ProblemSource;
import java.nio.file.Path;
import java.util.function.Consumer;

/** One call of the judge, as a goal sees it: what it works with, and its way to the caller's listener. Safe for several threads. */
public final class Call implements JudgeListener {
    public final Engine engine;
    public final ProblemSource source;
    public final FrontEnd frontEnd;
    public final Workers workers;
    private final Consumer<Consumer<JudgeListener>> events;

    Call(Engine engine, Consumer<Consumer<JudgeListener>> events) {
        this.engine = engine;
        this.events = events;
        source = engine.settings.source();
        frontEnd = source.frontEnd();
        workers = engine.workers;
    }

    /** Returns a path that is free, and is removed when the call ends. */
    public Path newFile() {
        return engine.files.newPath("file");
    }

    /** Has the caller's thread do something with its listener. */
    public void send(Consumer<JudgeListener> event) {
        events.accept(event);
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        send(listener -> listener.diagnostic(diagnostic));
    }

    @Override
    public void progress(String status) {
        send(listener -> listener.progress(status));
    }

    public void info(String message) {
        diagnostic(Diagnostic.info(message));
    }

    public void warn(String message, String remedy) {
        diagnostic(Diagnostic.warning(message, remedy));
    }

    public void error(String heading, String details) {
        diagnostic(Diagnostic.error(heading, "").withDetails(details));
    }
}
