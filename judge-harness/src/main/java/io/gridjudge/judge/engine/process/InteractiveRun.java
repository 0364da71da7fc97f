package io.gridjudge.judge.engine.process;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.gridjudge.judge.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/**
 * Runs a solution against a validator, and passes on what each says. Standing between them, it can keep a transcript,
 * spare both a broken pipe, and hold back the end of the solution's output until it knows who ended first.
 */
public final class InteractiveRun {
    // How long a program may idle whose end is due: one whose output has closed, or a validator that owes a reply.
    private static final Duration DUE = Duration.ofSeconds(2);
    // How long a validator that has had the last word may idle before it rejects a solution that has crashed.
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
    private final RunObserver observer;
    private final Transcript transcript = new Transcript();
    private volatile boolean validatorEndedFirst;
    private volatile boolean validatorIsSilent;
    private volatile boolean validatorHasHeardAll;
    private volatile Duration silence = Duration.ZERO;

    private InteractiveRun(PipedProcess solution, PipedProcess validator, RunObserver observer) {
        this.observer = observer;
        this.solution = solution;
        this.validator = validator;
    }

    /** The inputs and outputs must not exist yet. Unless the validator ends in a way that accepts, the solution is stopped. */
    public static End run(
            ProcessRunner runner,
            ProcessSpec solution,
            ProcessSpec validator,
            Predicate<Measurement> accepts,
            RunObserver observer)
            throws IOException {
        makePipes(List.of(solution.input(), solution.output(), validator.input(), validator.output()));
        ExecutorService threads = Executors.newCachedThreadPool();
        List<ExecutorService> relays =
                List.of(Executors.newSingleThreadExecutor(), Executors.newSingleThreadExecutor());
        try {
            List<Integer> ids = relays.stream()
                    .map(relay -> supplyAsync(Procfs::currentThread, relay).join())
                    .toList();
            ProcessRunner.Request first = runner.reserveSupervisor();
            ProcessRunner.Request second;
            try {
                second = runner.reserveSupervisor();
            } catch (IOException | RuntimeException e) {
                first.release();
                throw e;
            }
            PipedProcess solving =
                    new PipedProcess(first, solution, new Peer(second.helperPid(), ids), observer, threads);
            PipedProcess validating =
                    new PipedProcess(second, validator, new Peer(first.helperPid(), ids), RunObserver.NONE, threads);
            return new InteractiveRun(solving, validating, observer).follow(relays, accepts);
        } finally {
            threads.shutdown();
            relays.forEach(ExecutorService::shutdown);
        }
    }

    static void makePipes(List<Path> paths) throws IOException {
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

    private End follow(List<ExecutorService> relays, Predicate<Measurement> accepts) throws IOException {
        PipedProcess.Pipes ofSolution = solution.connect();
        PipedProcess.Pipes ofValidator = validator.connect();
        var spoken = supplyAsync(() -> relay(ofSolution.output(), ofValidator.input(), true), relays.get(0));
        var answered = supplyAsync(() -> relay(ofValidator.output(), ofSolution.input(), false), relays.get(1));
        boolean accepted = validator.ended(accepts);
        if (!accepted && !solution.end.isDone() && !validatorHasHeardAll) {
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
                observer.exchanged(Arrays.copyOf(buffer, count));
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
        boolean crashed = solution.endsBeforeIdling(DUE) && solution.ended(run -> !run.succeeded());
        if (crashed
                && validator.endsBeforeIdling(validatorIsSilent || transcript.solutionSpokeLast() ? DUE : UNLIKELY)) {
            validatorEndedFirst = true;
        }
        // A rejection from now on may be for the very end of the output, so the solution's own end comes first.
        validatorHasHeardAll = true;
    }
}
