package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;

/** Runs a job as often as a fair verdict takes. */
final class CaseRunner {
    /** A program may run on past its time limit by half, so that a narrow miss can be told from a clear one. */
    static final double OVERRUN = 1.5;

    // Solutions that have to time out and have done so alone. No repeat could change their verdict.
    private final Set<List<String>> confirmedSlow = ConcurrentHashMap.newKeySet();

    Attempt run(PreparedCase task) throws IOException {
        Job job = task.job();
        Workers workers = task.engine().workers;
        List<Attempt> first = workers.besideOthers(() -> tryCommands(task, false));
        boolean keptWaiting = first.stream().anyMatch(attempt -> attempt.keptWaiting);
        Attempt result = decisive(first);
        boolean repeats = !job.isInstrumented()
                && !result.is(Verdict.AC)
                && first.stream().anyMatch(one -> isDoubtfulTimeOut(one, job));
        List<String> solution = List.of(job.problem().name(), job.solution().name());
        if (!repeats || (confirmedSlow.contains(solution) && !keptWaiting)) {
            return result;
        }
        return workers.alone(() -> {
            Attempt alone = decisive(tryCommands(task, keptWaiting));
            alone.isRepeat = true;
            Expectation expected = job.solution().expectation();
            boolean oneDecides =
                    expected.further().isEmpty() && job.problem().data().scoring() == null;
            if (oneDecides && alone.is(Verdict.TLE) && expected.required().contains(Verdict.TLE)) {
                confirmedSlow.add(solution);
            }
            return alone;
        });
    }

    /** Tells whether a busy machine may be to blame. */
    private static boolean isDoubtfulTimeOut(Attempt attempt, Job job) {
        Measurement run = attempt.measured;
        return attempt.is(Verdict.TLE)
                && (run.cpuTimeIsIncomplete()
                        || run.cpuTime().toNanos() <= job.limits().cpuTime().toNanos() * OVERRUN);
    }

    private static List<Attempt> tryCommands(PreparedCase task, boolean extraWallTime) throws IOException {
        ProcessSpec.Caps caps = task.job().caps(extraWallTime);
        List<Attempt> tries = new ArrayList<>();
        for (Program.Invocation invocation : task.program().launcher().invocations(caps.memoryKiB())) {
            IOSupplier<Attempt> once =
                    () -> ProgramFolder.isolate(task.programs(), () -> new Attempt(task, invocation, caps).run());
            Attempt attempt = once.get();
            // A program that sends itself such a signal does so again. One from outside is no fault of the program.
            if (attempt.is(Verdict.RTE)
                    && attempt.measured.wasKilled()
                    && !task.job().isInstrumented()) {
                attempt = once.get();
            }
            tries.add(attempt);
            // A JVM whose heap is all but full spends its time on garbage, and may time out before it gives up.
            if (!attempt.is(Verdict.MLE) && !(attempt.is(Verdict.TLE) && attempt.filledMemory())) {
                break;
            }
        }
        return tries;
    }

    /**
     * If no try got through, the first that filled its memory or timed out decides. Before it, a try was only refused one
     * large block; after it, a time-out only shows how slowly garbage is collected in too little room.
     */
    private static Attempt decisive(List<Attempt> tries) {
        Attempt last = tries.get(tries.size() - 1);
        if (!last.is(Verdict.MLE) && !last.is(Verdict.TLE)) {
            return last;
        }
        return tries.stream()
                .filter(one -> one.is(Verdict.TLE) || one.filledMemory())
                .findFirst()
                .orElse(tries.get(0));
    }
}
