package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.Program.Invocation;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** PyPy's own nursery is half of the processor's cache, which on a server is beyond any limit. Told a limit, it gives up early. */
final class PyPyToolchain extends PythonToolchain {
    PyPyToolchain() {
        super("pypy3");
    }

    @Override
    Program.Launcher launcher(Compilation compilation) throws IOException {
        List<String> command = runCommand(compilation);
        var tight = Map.of("PYPY_GC_NURSERY", "1MB", "PYPY_GC_MAX_DELTA", "16MB", "PYPY_GC_INCREMENT_STEP", "1GB");
        return new CommandLauncher(
                memoryKiB -> List.of(
                        new Invocation(command, Map.of("PYPY_GC_NURSERY", "4MB")), new Invocation(command, tight)),
                null);
    }
}
