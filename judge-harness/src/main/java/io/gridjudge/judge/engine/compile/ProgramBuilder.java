package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.engine.language.Toolchain;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;

/** Has a language's toolchain build a program, in the sandbox if it is to be confined. */
public final class ProgramBuilder {
    private final BuildContext context;
    private final EmptyPrograms emptyPrograms;

    public ProgramBuilder(BuildContext context) {
        this.context = context;
        emptyPrograms = new EmptyPrograms(context);
    }

    Inputs inputsOf(Code code) throws IOException {
        return Toolchains.of(code.language()).inputsOf(code, context);
    }

    Program build(BuildTarget target, KeptBuild kept) throws IOException {
        Code code = target.code();
        Confinement confinement =
                target.isConfined() ? inputsOf(code).visibleIn(target.confinement()) : Confinement.NONE;
        if (target.isConfined()) {
            emptyPrograms.requireSandboxWorks(code.language(), confinement);
        }
        IOConsumer<Long> trialStart = memoryKiB -> emptyPrograms.requireMachineWorks(
                code.language(), confinement, memoryKiB, "the system could not run the program");
        return buildUnlessMachineFails(code, confinement, kept).builtFrom(code, confinement, trialStart);
    }

    private Program buildUnlessMachineFails(Code code, Confinement confinement, KeptBuild kept) throws IOException {
        Toolchain toolchain = Toolchains.of(code.language());
        try {
            return toolchain.build(code, confinement, context, kept);
        } catch (CompileException e) {
            if (MachineFaults.complaintIn(e.wholeOutput).isEmpty()) {
                throw e;
            }
            emptyPrograms.requireMachineWorks(
                    code.language(),
                    confinement,
                    CompileLimits.DEFAULT.memoryKiB(),
                    "the machine has failed the compiler");
            if (!confinement.confines()) {
                context.runner.faults().checkRefusal(e.wholeOutput);
            }
            // The words were the source's own, or the fault has passed.
            return toolchain.build(code, confinement, context, kept);
        }
    }
}
