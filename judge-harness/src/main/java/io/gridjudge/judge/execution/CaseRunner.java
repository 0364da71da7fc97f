package io.gridjudge.judge.execution;

import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.process.WorkDirectory;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs a program on a case as often as a fair verdict takes. */
final class CaseRunner {
    private final Workers workers;
    private final ProcessRunner runner;
    private final WorkDirectory workDirectory;

    /** Solutions that have to time out, and have been seen to do so alone. Another repeat could not change their verdict. */
    private final Set<List<String>> confirmedSlow = ConcurrentHashMap.newKeySet();

    CaseRunner(ProcessRunner runner, Workers workers, WorkDirectory workDirectory) {
        this.workers = workers;
        this.runner = runner;
        this.workDirectory = workDirectory;
    }

    CaseResult run(PreparedCase task) throws IOException {
        Limits limits = task.limits();
        List<AttemptResult> first = workers.besideOthers(() -> tryCommands(task, task.caps(false)));
        boolean keptWaiting = first.stream().anyMatch(AttemptResult::keptWaiting);
        boolean repeat = decisive(first, limits).verdict() != Verdict.AC
                && first.stream().anyMatch(one -> one.isDoubtfulTimeOut(limits));
        List<String> solution = List.of(task.problem().name(), task.solution().name());
        if (!repeat || (confirmedSlow.contains(solution) && !keptWaiting)) {
            return decisive(first, limits).toCaseResult(task.test().name(), false);
        }
        AttemptResult alone = workers.alone(() -> {
            AttemptResult outcome = decisive(tryCommands(task, task.caps(keptWaiting)), limits);
            Expectation expected = task.solution().expectation();
            if (outcome.verdict() == Verdict.TLE
                    && expected.required().contains(Verdict.TLE)
                    && expected.further().isEmpty()
                    && task.problem().data().scoring() == null) {
                confirmedSlow.add(solution);
            }
            return outcome;
        });
        return alone.toCaseResult(task.test().name(), true);
    }

    private List<AttemptResult> tryCommands(PreparedCase task, ProcessSpec.Caps caps) throws IOException {
        List<AttemptResult> tries = new ArrayList<>();
        for (List<String> command : task.program().launcher().commands(caps.memoryKiB())) {
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                tries.add(new Attempt(task, command, caps, runner, runFiles).run());
            }
            if (!tries.get(tries.size() - 1).wasShortOfMemory(task.limits())) {
                break;
            }
        }
        return tries;
    }

    /**
     * If no try got through, the first that filled its memory or timed out decides. Before it, a try was only refused one
     * large block; after it, a time-out only shows how slowly garbage is collected in too little room.
     */
    private static AttemptResult decisive(List<AttemptResult> tries, Limits limits) {
        AttemptResult last = tries.get(tries.size() - 1);
        if (last.verdict() != Verdict.MLE && last.verdict() != Verdict.TLE) {
            return last;
        }
        return tries.stream()
                .filter(one -> one.verdict() == Verdict.TLE || one.filledMemory(limits))
                .findFirst()
                .orElse(tries.get(0));
    }
}
