package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.CompileLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** What the toolchains work with during one call. */
public final class BuildContext {
    public final Jvm jvm;
    public final ProcessRunner runner;
    public final Path workDirectory;
    private final Once<List<?>, Object> shared = new Once<>();

    public BuildContext(Jvm jvm, ProcessRunner runner, Path workDirectory) {
        this.jvm = jvm;
        this.runner = runner;
        this.workDirectory = workDirectory;
    }

    /** Does work whose result several programs share. */
    public <T> T once(List<?> key, Class<T> type, Callable<T> work) {
        return type.cast(shared.get(List.of(type, key), work::call));
    }

    public BuildDirectory newDirectory(Confinement confinement) throws IOException {
        return new BuildDirectory(this, CompileLimits.DEFAULT, Path.of(""), confinement);
    }

    /** Returns a tool's last line. It is asked in an empty folder, since a file such as rust-toolchain.toml can name any program to run. */
    public String ask(Path tool, String... question) {
        List<String> command = List.of(ArrayUtils.addFirst(question, tool.toString()));
        try {
            String answer = once(
                    command, String.class, () -> newDirectory(Confinement.NONE).run(command, Map.of()));
            return StringUtils.substringAfterLast("\n" + answer.strip(), "\n");
        } catch (CompileException e) {
            throw new JudgeException(tool + " does not work", "repair or reinstall it: " + e.getMessage());
        }
    }
}
