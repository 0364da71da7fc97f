package io.gridjudge.judge.process;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.gridjudge.judge.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Runs a solution against a validator, and passes on what each says. Standing between them, it can keep a transcript,
 * spare both a broken pipe, and hold back the end of the solution's output until it knows who ended first.
 */
public final class InteractiveRun {
    // How long an end that is due may take: that of a program whose output has closed, or of a validator that owes a
    // reply.
    private static final Duration DUE = Duration.ofSeconds(2);
    // How long a validator that has had the last word may still take to reject a solution that has crashed.
    private static final Duration UNLIKELY = Duration.ofMillis(300);

    /** How both sides ended. The silence is how long nothing had been said when the solution ended. */
    public record End(
            Measurement solution,
            Measurement validator,
            boolean validatorEndedFirst,
            Duration silence,
            String transcript) {}

    private final PipedProcess solution;
    private final PipedProcess validator;
    private final Transcript transcript = new Transcript();
    private volatile boolean validatorEndedFirst;
    private volatile boolean validatorIsSilent;
    private volatile Duration silence = Duration.ZERO;

    private InteractiveRun(PipedProcess solution, PipedProcess validator) {
        this.solution = solution;
        this.validator = validator;
    }

    /** The inputs and outputs must not exist yet. Unless the validator ends with the accepting status, the solution is stopped. */
    public static End run(ProcessRunner runner, ProcessSpec solution, ProcessSpec validator, int acceptingStatus)
            throws IOException {
        makePipes(List.of(solution.input(), solution.output(), validator.input(), validator.output()));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            PipedProcess solving = new PipedProcess(runner, solution, threads);
            PipedProcess validating = new PipedProcess(runner, validator, threads);
            return new InteractiveRun(solving, validating).follow(threads, acceptingStatus);
        } finally {
            threads.shutdown();
        }
    }

    private static void makePipes(List<Path> paths) throws IOException {
        ProcessBuilder mkfifo = new ProcessBuilder("mkfifo");
        paths.forEach(path -> mkfifo.command().add(path.toString()));
        try {
            if (mkfifo.start().onExit().join().exitValue() != 0) {
                throw new IOException("mkfifo failed");
            }
        } catch (IOException e) {
            String remedy = "an interactive problem needs mkfifo, and a work directory that can hold them";
            throw new JudgeException("cannot make named pipes", remedy);
        }
    }

    private End follow(Executor threads, int acceptingStatus) throws IOException {
        PipedProcess.Pipes ofSolution = solution.connect();
        PipedProcess.Pipes ofValidator = validator.connect();
        var spoken = supplyAsync(() -> relay(ofSolution.output(), ofValidator.input(), true), threads);
        var answered = supplyAsync(() -> relay(ofValidator.output(), ofSolution.input(), false), threads);
        boolean accepted = validator.ended(run -> run.exitStatus() == acceptingStatus);
        if (!accepted && !solution.end.isDone()) {
            validatorEndedFirst = true;
            solution.stop();
        }
        long bytesSpoken = spoken.join();
        answered.join();
        Measurement run = Futures.join(solution.end).withMoreOutput(bytesSpoken);
        return new End(run, Futures.join(validator.end), validatorEndedFirst, silence, transcript.text());
    }

    /** Returns the number of bytes said. What the listener no longer takes is still read, so that the speaker never blocks. */
    private long relay(InputStream from, OutputStream to, boolean fromSolution) {
        long total = 0;
        try (from;
                to) {
            byte[] buffer = new byte[8192];
            boolean listens = true;
            for (int count; (count = from.read(buffer)) >= 0; ) {
                transcript.add(fromSolution, buffer, count);
                total += count;
                if (fromSolution && total > solution.spec.caps().outputBytes()) {
                    solution.stop();
                } else {
                    listens = listens && passOn(buffer, count, to);
                }
            }
            if (fromSolution) {
                holdBackTheEnd();
            } else {
                validatorIsSilent = true;
            }
        } catch (IOException e) {
            // Both ends are closed now, and the programs' own ends tell the rest.
        }
        (fromSolution ? validator : solution).keepInputAtItsEnd();
        return total;
    }

    private static boolean passOn(byte[] buffer, int count, OutputStream to) {
        try {
            to.write(buffer, 0, count);
            return true;
        } catch (IOException closed) {
            return false;
        }
    }

    private void holdBackTheEnd() {
        silence = transcript.silence();
        boolean crashed = solution.endsWithin(DUE) && solution.ended(run -> !run.succeeded());
        if (crashed && validator.endsWithin(validatorIsSilent || transcript.solutionSpokeLast() ? DUE : UNLIKELY)) {
            validatorEndedFirst = true;
        }
    }
}
