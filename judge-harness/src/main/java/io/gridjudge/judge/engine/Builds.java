package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Checking;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Helper;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.program.CompileException;
import io.gridjudge.judge.program.Programs;
import io.gridjudge.judge.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Builds each piece of code once, on the first thread that needs it. */
final class Builds {
    private final Programs programs;
    private final Workers workers;
    private final Map<Code, CompletableFuture<Build>> builds = new ConcurrentHashMap<>();

    Builds(Programs programs, Workers workers) {
        this.programs = programs;
        this.workers = workers;
    }

    /** Not to be called during a run: the build that it waits for may be waiting for the machine to clear. */
    Build of(Code code) {
        CompletableFuture<Build> mine = new CompletableFuture<>();
        CompletableFuture<Build> earlier = builds.putIfAbsent(code, mine);
        return Objects.requireNonNullElseGet(earlier, () -> mine.completeAsync(() -> build(code), Runnable::run))
                .join();
    }

    private Build build(Code code) {
        try {
            return workers.besideOthers(seat -> {
                try {
                    return new Build.Built(programs.build(code, seat.own()));
                } catch (CompileException e) {
                    return new Build.Failed(Verdict.CE, String.valueOf(e.getMessage()));
                }
            });
        } catch (IOException | RuntimeException e) {
            return new Build.Failed(Verdict.JE, JudgeException.explain(e));
        }
    }

    /** A helper that does not build is the problem's fault, whatever the cause. */
    Tool tool(Helper helper, Limits limits) throws IOException {
        Build build = of(helper.code());
        if (build instanceof Build.Failed failure) {
            throw new IOException(helper.name() + " cannot be built: " + failure.message());
        }
        return new Tool(helper, ((Build.Built) build).program(), limits);
    }

    List<Tool> outputValidators(Checking checking) throws IOException {
        List<Tool> tools = new ArrayList<>();
        for (Helper validator : checking.outputValidators()) {
            tools.add(tool(validator, checking.limits()));
        }
        return tools;
    }
}
