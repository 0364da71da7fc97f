package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.engine.check.CaseFileHints;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.engine.run.Attempt.AttemptResult;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.result.Expectation;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Runs a program on a case as often as a fair verdict takes.
 *
 * @param confirmedSlow solutions that have to time out and have done so alone; no repeat could change their verdict
 */
record CaseRunner(
        ProcessRunner runner,
        Workers workers,
        WorkDirectory workDirectory,
        CaseFileHints hints,
        FailedOutputs failedOutputs,
        Set<List<String>> confirmedSlow) {

    JudgedCase run(PreparedCase task) throws IOException {
        try (RunFiles streams = new RunFiles(workDirectory)) {
            return run(task, streams);
        }
    }

    private JudgedCase run(PreparedCase task, RunFiles streams) throws IOException {
        Limits limits = task.limits();
        List<AttemptResult> first = workers.besideOthers(() -> tryCommands(task, false, streams));
        boolean keptWaiting = first.stream().anyMatch(AttemptResult::keptWaiting);
        AttemptResult result = decisive(first, limits);
        boolean repeat = !task.isInstrumented()
                && !result.is(Verdict.AC)
                && first.stream().anyMatch(one -> one.isDoubtfulTimeOut(limits));
        List<String> solution = List.of(task.problem().name(), task.solution().name());
        if (!repeat || (confirmedSlow.contains(solution) && !keptWaiting)) {
            return conclude(task, result, false);
        }
        AttemptResult alone = workers.alone(() -> {
            AttemptResult outcome = decisive(tryCommands(task, keptWaiting, streams), limits);
            Expectation expected = task.solution().expectation();
            boolean oneDecides =
                    expected.further().isEmpty() && task.problem().data().scoring() == null;
            if (oneDecides && outcome.is(Verdict.TLE) && expected.required().contains(Verdict.TLE)) {
                confirmedSlow.add(solution);
            }
            return outcome;
        });
        return conclude(task, alone, true);
    }

    private JudgedCase conclude(PreparedCase task, AttemptResult attempt, boolean repeated) throws IOException {
        List<Diagnostic> about = hints.of(task.test(), attempt.result().verdict(), task.limits());
        return failedOutputs.keep(task, attempt.toJudgedCase(task.test().name(), repeated, about), attempt.streams());
    }

    private List<AttemptResult> tryCommands(PreparedCase task, boolean extraWallTime, RunFiles streams)
            throws IOException {
        ProcessSpec.Caps caps = PreparedCase.caps(task.problem(), task.solution(), extraWallTime);
        List<AttemptResult> tries = new ArrayList<>();
        for (Program.Invocation invocation : task.program().launcher().invocations(caps.memoryKiB())) {
            AttemptResult result = attempt(task, invocation, caps, streams);
            // A program that sends itself such a signal does so again. One from outside is no fault of the program.
            tries.add(
                    result.is(Verdict.RTE) && result.run().wasKilled() && !task.isInstrumented()
                            ? attempt(task, invocation, caps, streams)
                            : result);
            if (!tries.get(tries.size() - 1).wasShortOfMemory(task.limits())) {
                break;
            }
        }
        return tries;
    }

    private AttemptResult attempt(
            PreparedCase task, Program.Invocation invocation, ProcessSpec.Caps caps, RunFiles streams)
            throws IOException {
        return ProgramFolder.isolate(task.programs(), () -> {
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                var failed = new FailedOutputs.Streams(streams.newPath("failed"), streams.newPath("failed"));
                return new Attempt(task, invocation, caps, runner, runFiles, failed).run();
            }
        });
    }

    /**
     * If no try got through, the first that filled its memory or timed out decides. Before it, a try was only refused one
     * large block; after it, a time-out only shows how slowly garbage is collected in too little room.
     */
    private static AttemptResult decisive(List<AttemptResult> tries, Limits limits) {
        AttemptResult last = tries.get(tries.size() - 1);
        if (!last.is(Verdict.MLE) && !last.is(Verdict.TLE)) {
            return last;
        }
        Predicate<AttemptResult> decides = one -> one.is(Verdict.TLE) || one.filledMemory(limits);
        return tries.stream().filter(decides).findFirst().orElse(tries.get(0));
    }
}
