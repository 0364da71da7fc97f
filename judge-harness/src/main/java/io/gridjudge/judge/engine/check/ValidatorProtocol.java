package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import java.io.IOException;
import java.util.List;

/** How an output validator is called, and how its end is read. Messages and scores end up in the {@link ValidatorFeedback}. */
interface ValidatorProtocol {
    int MESSAGE_LINES = 30;

    List<String> arguments(CaseCopies files);

    /** Tells whether the solution's output comes on standard input. */
    boolean readsOutputAsInput();

    /** Tells whether the status alone may mean that the output is accepted. */
    boolean mayAccept(Measurement run);

    CheckResult resultOf(BuiltAuxiliary validator, Measurement run, ProcessSpec spec) throws IOException;
}
