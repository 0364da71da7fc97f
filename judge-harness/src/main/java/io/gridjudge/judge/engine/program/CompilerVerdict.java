package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.MachineFaults;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;

/** Decides whose fault a failed compilation is: {@link CompileException} for the source's, {@link JudgeException} for the machine's. */
record CompilerVerdict(CompileLimits limits, MachineFaults faults, Path folder) {
    // A shell's status.
    private static final int COMMAND_NOT_FOUND = 127;
    private static final int JAVAC_BAD_COMMAND = 2;

    CompileException stopped() {
        String most = Quantities.timeLimit(limits.cpuTime().toMillis()) + " and "
                + Quantities.memoryLimit(limits.memoryKiB());
        return new CompileException("the compiler was stopped: it may take " + most, true);
    }

    RuntimeException of(Measurement run, ProcessSpec spec, String messages) throws IOException {
        if (run.stop() == Measurement.Stop.MEMORY && run.peakKiB() <= limits.memoryKiB()) {
            faults.checkMemory(spec.caps());
        }
        if (run.stop() == Measurement.Stop.FILES || run.stop() == Measurement.Stop.PROCESSES) {
            return new CompileException("the build " + run.describeEnd(), true);
        }
        if (run.stop() != Measurement.Stop.NONE) {
            return stopped();
        }
        // A program's own build script can end in any way that it likes.
        if (spec.command().contains("" + folder.resolve("build"))) {
            return ofRejection(messages.isBlank() ? "the build script failed: " + run.describeEnd() : messages);
        }
        String compiler = FilenameUtils.getName(spec.command().get(0));
        if (run.signal() != 0 || run.wasKilled() || run.endedBy(Measurement.SIGXCPU, Measurement.SIGXFSZ)) {
            return faults.fault(
                    "the compiler " + compiler + " was killed: " + run.describeEnd(),
                    "check the machine's free memory, and judge again");
        }
        if (run.exitedWith(COMMAND_NOT_FOUND)) {
            return new JudgeException(
                    "the compiler " + compiler + " lacks a program (" + ProgramOutput.firstLine(messages) + ")",
                    "install it");
        }
        if (compiler.equals("javac") && run.exitedWith(JAVAC_BAD_COMMAND)) {
            return badJavacOption(messages);
        }
        return ofRejection(messages);
    }

    CompileException ofRejection(String messages) {
        faults.checkDiskForCompiler(folder, messages);
        return new CompileException(messages.isBlank() ? "the compiler failed without a message" : messages);
    }

    static JudgeException badJavacOption(String messages) {
        return new JudgeException(
                "javac does not take its options (" + ProgramOutput.firstLine(messages) + ")",
                ui -> "correct release or compile_options in judge.yaml, or name another JDK with "
                        + ui.flag(Option.JVM));
    }
}
