package io.gridjudge.judge.build;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.Workers;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Builds each piece of code once, on the first thread that needs it. */
public final class Builds {
    private final ProgramBuilder programs;
    private final Workers workers;
    private final Map<Code, CompletableFuture<BuildResult>> builds = new ConcurrentHashMap<>();

    public Builds(ProgramBuilder programs, Workers workers) {
        this.programs = programs;
        this.workers = workers;
    }

    /** Not to be called during a run: the build that it waits for may be waiting for the machine to clear. */
    public BuildResult of(Code code) {
        CompletableFuture<BuildResult> mine = new CompletableFuture<>();
        CompletableFuture<BuildResult> earlier = builds.putIfAbsent(code, mine);
        return Objects.requireNonNullElseGet(earlier, () -> mine.completeAsync(() -> build(code), Runnable::run))
                .join();
    }

    private BuildResult build(Code code) {
        try {
            return workers.besideOthers(() -> {
                try {
                    return new BuildResult.Built(programs.build(code));
                } catch (CompileException e) {
                    return new BuildResult.Failed(Verdict.CE, String.valueOf(e.getMessage()));
                }
            });
        } catch (IOException | RuntimeException e) {
            return new BuildResult.Failed(Verdict.JE, JudgeException.explain(e));
        }
    }

    /** A helper that does not build is the problem's fault, whatever the cause. */
    public BuiltAuxiliaryProgram tool(AuxiliaryProgram auxiliary, Limits limits) throws IOException {
        BuildResult build = of(auxiliary.code());
        if (build instanceof BuildResult.Failed failure) {
            throw new IOException(auxiliary.name() + " cannot be built: " + failure.message());
        }
        return new BuiltAuxiliaryProgram(auxiliary, ((BuildResult.Built) build).program(), limits);
    }

    public List<BuiltAuxiliaryProgram> outputValidators(ValidationConfig validation) throws IOException {
        List<BuiltAuxiliaryProgram> tools = new ArrayList<>();
        for (AuxiliaryProgram validator : validation.outputValidators()) {
            tools.add(tool(validator, validation.limits()));
        }
        return tools;
    }
}
