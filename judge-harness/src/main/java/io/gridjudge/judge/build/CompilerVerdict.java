package io.gridjudge.judge.build;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.process.MachineFaults;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Decides whose fault a failed compilation is: {@link CompileException} for the source's, {@link JudgeException} for the machine's. */
record CompilerVerdict(CompileLimits limits, MachineFaults faults, Path folder) {
    // A shell's status. In a program's own build script it may be a typing error.
    private static final int COMMAND_NOT_FOUND = 127;
    private static final int JAVAC_BAD_COMMAND = 2;
    // The C library's words for a lack of something, and a compiler's for a part of it that was killed or is missing.
    private static final Pattern MACHINE_FAULT = Pattern.compile(
            "No space left on device|Disk quota exceeded|Too many open files|Cannot allocate memory|Input/output error"
                    + "|Read-only file system|Resource temporarily unavailable|virtual memory exhausted|out of memory allocating"
                    + "|signal terminated program|terminated with signal|cannot execute '|File too large|File size limit exceeded");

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
        String compiler = FilenameUtils.getName(spec.command().get(0));
        if (run.signal() != 0 || run.wasKilled() || run.endedBy(Measurement.SIGXCPU, Measurement.SIGXFSZ)) {
            return faults.fault(
                    "the compiler " + compiler + " was killed: " + run.describeEnd(),
                    "check the machine's free memory, and judge again");
        }
        if (run.exitedWith(COMMAND_NOT_FOUND) && !spec.command().contains("" + folder.resolve("build"))) {
            return new JudgeException(
                    "the compiler " + compiler + " lacks a program (" + ProgramOutput.firstLine(messages) + ")",
                    "install it");
        }
        if (compiler.equals("javac") && run.exitedWith(JAVAC_BAD_COMMAND)) {
            return JavaBuilder.badOption(messages);
        }
        RuntimeException rejection = ofRejection(messages);
        if (rejection instanceof CompileException && !isQuotedFromSource(messages)) {
            faults.checkFailure(run, spec);
        }
        return rejection;
    }

    RuntimeException ofRejection(String messages) throws IOException {
        Optional<String> line =
                messages.lines().filter(MACHINE_FAULT.asPredicate()).findFirst();
        if (line.isPresent() && !isQuotedFromSource(messages)) {
            return faults.fault(
                    "the machine has failed the compiler ("
                            + StringUtils.abbreviate(line.get().strip(), 200) + ")",
                    "");
        }
        faults.checkDisk(folder, 0);
        return new CompileException(messages.isBlank() ? "the compiler failed without a message" : messages);
    }

    /** A compiler quotes the lines that it rejects, and those may hold any words. */
    private boolean isQuotedFromSource(String messages) throws IOException {
        Set<String> phrases = MACHINE_FAULT
                .matcher(messages)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        boolean hasAny = !phrases.isEmpty();
        for (Path file : hasAny ? FileTrees.files(folder) : List.<Path>of()) {
            phrases.removeIf(ProgramOutput.head(file)::contains);
        }
        return hasAny && phrases.isEmpty();
    }
}
