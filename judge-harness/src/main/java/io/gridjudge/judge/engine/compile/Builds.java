package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.SandboxPolicy;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds each piece of code once, on the first thread that needs it. */
public final class Builds {
    private static final Pattern MISSING_TESTLIB = Pattern.compile("testlib\\.h\\W+(No such file|file not found)");

    private final Snapshots snapshots;
    private final ProgramBuilder builder;
    private final Workers workers;
    private final SandboxPolicy sandbox;
    private final Function<BuildTarget, KeptBuild> keptBuilds;
    private final Once<BuildTarget, Program> builds = new Once<>();

    public Builds(
            ProgramBuilder builder,
            Workers workers,
            Snapshots snapshots,
            SandboxPolicy sandbox,
            Function<BuildTarget, KeptBuild> keptBuilds) {
        this.keptBuilds = keptBuilds;
        this.builder = builder;
        this.workers = workers;
        this.snapshots = snapshots;
        this.sandbox = sandbox;
    }

    /** Returns the code as it is built in this call, whatever happens to its files from now on. */
    public Code snapshotOf(Code code) {
        return snapshots.of(code);
    }

    public Inputs inputsOf(Code code) throws IOException {
        return workers.besideOthers(() -> builder.inputsOf(code));
    }

    public boolean hasStarted(BuildTarget target) {
        return builds.hasStarted(target);
    }

    /** Returns SLE for sources that are longer than the problem allows, or than the judge reads. */
    public BuildResult checkSize(Code code, @Nullable Long limit) {
        if (!(code instanceof Code.Sources sources)) {
            return BuildResult.SUCCESS;
        }
        long text = sources.files().entrySet().stream()
                .filter(file -> sources.isSource(file.getKey()))
                .mapToLong(file -> file.getValue().toFile().length())
                .sum();
        boolean isUnreadable = text > SavedText.MAX_BYTES;
        long size = isUnreadable || limit == null
                ? text
                : Objects.requireNonNull(snapshotOf(code).sourceBytes());
        long most = isUnreadable || limit == null ? SavedText.MAX_BYTES : limit;
        String message = "it has " + Quantities.bytes(size) + "; the limit is " + Quantities.bytes(most);
        return size > most ? new BuildResult(Verdict.SLE, message) : BuildResult.SUCCESS;
    }

    /** Not to be called during a run: the build that it waits for may be waiting for the machine to clear. */
    public Program of(BuildTarget target) {
        return builds.get(target, () -> {
            // Before the lock is taken, since another thread may be waiting for it with this key.
            KeptBuild kept = keptBuilds.apply(target);
            return workers.besideOthers(
                    () -> builder.build(new BuildTarget(snapshotOf(target.code()), target.confinement()), kept));
        });
    }

    public BuildTarget targetOf(Problem problem, Solution solution) {
        return new BuildTarget(sandbox.visibleCodeOf(problem, solution), sandbox.of(problem, solution));
    }

    public BuildTarget targetOf(Problem problem, AuxiliaryProgram auxiliary) {
        return new BuildTarget(auxiliary.code(), sandbox.ofAuxiliaries(problem));
    }

    /** A validator or generator that does not compile is the problem's fault, not a solution's. */
    public BuiltAuxiliary of(Problem problem, AuxiliaryProgram source, Limits limits) throws IOException {
        BuildResult size = checkSize(source.code(), null);
        if (!size.succeeded()) {
            throw new JudgeException(
                    source.name() + " cannot be built: " + size.message(), "check that it is the right file");
        }
        try {
            return new BuiltAuxiliary(source, of(targetOf(problem, source)), limits);
        } catch (CompileException e) {
            String remedy = MISSING_TESTLIB.matcher("" + e.getMessage()).find()
                    ? "put testlib.h beside it, or in the problem's folder; it is at github.com/MikeMirzayanov/testlib"
                    : "correct it";
            throw new JudgeException(source.name() + " cannot be built", remedy).withDetails("" + e.getMessage());
        }
    }

    public List<BuiltAuxiliary> outputValidators(Problem problem) throws IOException {
        ValidationConfig validation = problem.validation();
        List<BuiltAuxiliary> built = new ArrayList<>();
        for (AuxiliaryProgram validator : validation.outputValidators()) {
            built.add(of(problem, validator, validation.limits()));
        }
        return built;
    }

    /** AC if a program can be run, and else SLE, CE or JE with the reason. */
    public record BuildResult(Verdict verdict, String message, boolean wasStopped) {
        public static final BuildResult SUCCESS = new BuildResult(Verdict.AC, "");

        public BuildResult(Verdict verdict, String message) {
            this(verdict, message, false);
        }

        public boolean succeeded() {
            return verdict == Verdict.AC;
        }
    }
}
