package io.gridjudge.judge.build;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.process.Futures;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOFunction;

/** Builds each piece of code once, on the first thread that needs it. */
public final class Builds {
    private final IOFunction<Code, Program> builder;
    private final Map<Code, CompletableFuture<Program>> builds = new ConcurrentHashMap<>();

    public Builds(IOFunction<Code, Program> builder) {
        this.builder = builder;
    }

    /** Not to be called during a run: the build that it waits for may be waiting for the machine to clear. */
    public Program of(Code code) throws IOException {
        CompletableFuture<Program> mine = new CompletableFuture<>();
        CompletableFuture<Program> earlier = builds.putIfAbsent(code, mine);
        if (earlier == null) {
            Futures.complete(mine, () -> builder.apply(code));
        }
        return Futures.join(Objects.requireNonNullElse(earlier, mine));
    }

    /** A validator or generator that does not compile is the problem's fault, not a solution's. */
    public BuiltAuxiliary of(AuxiliaryProgram source, Limits limits) throws IOException {
        try {
            return new BuiltAuxiliary(source, of(source.code()), limits);
        } catch (CompileException e) {
            throw new JudgeException(source.name() + " cannot be built", "correct it").withDetails("" + e.getMessage());
        }
    }

    public List<BuiltAuxiliary> outputValidators(ValidationConfig validation) throws IOException {
        List<BuiltAuxiliary> built = new ArrayList<>();
        for (AuxiliaryProgram validator : validation.outputValidators()) {
            built.add(of(validator, validation.limits()));
        }
        return built;
    }

    /** AC if a program can be run, and else SLE, CE or JE with the reason. */
    public record BuildResult(Verdict verdict, String message) {
        public static final BuildResult SUCCESS = new BuildResult(Verdict.AC, "");

        public boolean succeeded() {
            return verdict == Verdict.AC;
        }
    }
}
