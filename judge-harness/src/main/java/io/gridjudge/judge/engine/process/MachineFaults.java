package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.Machine.Resource;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Tells a failure that the machine has caused from a program's own. Each method throws {@link JudgeException} for one. */
public record MachineFaults(Machine machine) {
    private static final long MIN_FREE_BYTES = 1 << 20;
    private static final long ROOM_FOR_A_BUILD = 64 << 20;
    // How the loader, a shell and a JVM say that the program has never begun.
    private static final String NOT_STARTED =
            "error while loading shared libraries|^sh: .*exec: |^Error occurred during initialization of VM\\R"
                    + "|^# There is insufficient memory for the Java Runtime|Too many open files in system";
    // The C library's words for a lack of something, and a compiler's for a part of it that was killed or is missing.
    private static final String NOT_COMPILED =
            "No space left on device|Disk quota exceeded|Too many open files|Cannot allocate memory|Input/output error"
                    + "|Read-only file system|Resource temporarily unavailable|virtual memory exhausted|out of memory allocating"
                    + "|signal terminated program|terminated with signal|cannot execute '|File too large|File size limit exceeded";
    private static final Pattern COMPLAINT = Pattern.compile("(?m)(" + NOT_STARTED + "|" + NOT_COMPILED + ").*");
    private static final Pattern DISK_FULL = Pattern.compile("No space left on device|Disk quota exceeded");
    private static final Pattern REFUSED = Pattern.compile(
            "Too many open files|unable to create native thread|can't start new thread|Resource temporarily unavailable"
                    + "|Cannot fork|Cannot allocate memory|out of memory allocating|virtual memory exhausted|File size limit exceeded");

    /** Returns the words in which a tool blames the machine. Any program can print them, so they prove nothing by themselves. */
    public static Optional<String> complaintIn(String text) {
        Matcher words = COMPLAINT.matcher(text);
        return words.find()
                ? Optional.of(StringUtils.abbreviate(
                        StringUtils.normalizeSpace(
                                text.substring(text.lastIndexOf('\n', words.start()) + 1, words.end())),
                        200))
                : Optional.empty();
    }

    /** For a run that has ended by itself, and not well. */
    public void checkFailure(Measurement run, ProcessSpec spec) throws IOException {
        String errors = ProgramOutput.tail(spec.errors());
        if (run.endedBy(Measurement.SIGKILL, Measurement.SIGXCPU)
                && run.cpuTime().plusMillis(200).toSeconds() >= machine.limit(Resource.CPU_TIME)) {
            throw inherited(Resource.CPU_TIME, "the program was killed before its time limit");
        }

        checkDisk(
                spec.directory(), DISK_FULL.matcher(errors).find() ? spec.caps().outputBytes() : 0);
    }

    /** A compiler deletes what it could not finish, so a disk that was too small for it is not full afterwards. */
    public void checkDiskForCompiler(Path folder, String said) {
        checkDisk(folder, DISK_FULL.matcher(said).find() ? ROOM_FOR_A_BUILD : 0);
    }

    /** For what a failed program or compiler has said, under limits that are unusually low. */
    public void checkRefusal(String errors) {
        Matcher refused = REFUSED.matcher(errors);
        if (!machine.unusualLimits().isEmpty() && refused.find()) {
            throw fault("the system refused the program a resource (" + refused.group() + ")", "");
        }
    }

    /** For a failure of any kind: programs seldom notice that a file of theirs could not be written. */
    public void checkDisk(Path folder, long neededBytes) {
        long free = folder.toFile().getUsableSpace();
        if (Files.isDirectory(folder) && free < Math.max(neededBytes, MIN_FREE_BYTES)) {
            throw JudgeException.of(new FileSystemException("" + folder, null, "No space left on device"));
        }
    }

    /** For a file that has stopped growing. */
    public void checkFileSize(ProcessSpec.Caps caps) {
        if (machine.limit(Resource.FILE_SIZE) <= caps.outputBytes()) {
            throw inherited(Resource.FILE_SIZE, "a file of the program was cut off below the output limit");
        }
    }

    /** For a run that the system has refused memory, or that was stopped for its memory within the limit. */
    public void checkMemory(ProcessSpec.Caps caps) {
        for (Resource resource : List.of(Resource.ADDRESS_SPACE, Resource.DATA)) {
            // Stacks and libraries are mapped beside what the program holds.
            if (machine.limit(resource) / 1024 < 2 * caps.memoryKiB()) {
                throw inherited(resource, "the program may have been refused memory that its limit allows");
            }
        }
        if (caps.memoryKiB() > machine.usableKiB()) {
            String message = "the program needs more memory than this machine can give ("
                    + Quantities.memoryLimit(machine.usableKiB()) + "), and its limit of "
                    + Quantities.memoryLimit(caps.memoryKiB()) + " allows that";
            throw new JudgeException(message, "judge it on a larger machine, or lower limits.memory");
        }
    }

    /**
     * For an invalid memory access, which is also how a program ends that has run out of stack, or has not checked an
     * allocation. Where a crash is expected, only a stack that has surely been filled counts against the machine.
     */
    public void checkSegmentationFault(Measurement run, ProcessSpec.Caps caps, boolean crashIsExpected) {
        long stackKiB = machine.limit(Resource.STACK) / 1024;
        if (stackKiB < caps.memoryKiB() && (!crashIsExpected || run.peakKiB() >= stackKiB)) {
            throw inherited(
                    Resource.STACK, "the program ended by SIGSEGV, with less stack than its memory limit allows");
        }
        if (!crashIsExpected && caps.memoryKiB() <= machine.usableKiB()) {
            checkMemory(caps);
        }
    }

    private JudgeException inherited(Resource resource, String effect) {
        return new JudgeException(
                effect + ": the judge has inherited \"" + machine.describe(resource) + "\"",
                "raise that limit in the shell or container that starts the judge");
    }

    /** Adds the inherited limits to a fault that they may have caused. */
    public JudgeException fault(String message, String usualRemedy) {
        String limits = machine.unusualLimits();
        String remedy = usualRemedy.isEmpty() ? "check the machine's free memory and disk space" : usualRemedy;
        return new JudgeException(
                message,
                limits.isEmpty() ? remedy : "raise what the judge has inherited (" + limits + "), or " + remedy);
    }
}
