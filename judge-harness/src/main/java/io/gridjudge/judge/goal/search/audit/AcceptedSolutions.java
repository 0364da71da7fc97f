package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.search.AuthoringContext;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives inputs their answers, on which all accepted solutions have to agree. Safe for several threads. */
record AcceptedSolutions(AuthoringContext context) {
    sealed interface Answer {}

    record Agreed(TimedCase input) implements Answer {}

    record Invalid(String objection) implements Answer {}

    /** A solution has failed. If that is by its output, it was held against the first one's. */
    record Disputed(Path input, Solution solution, CaseResult run) implements Answer {}

    Answer answer(Path input) throws IOException {
        return answer(input, context.accepted());
    }

    /** Asks only some of them. */
    Answer answer(Path input, List<Solution> solutions) throws IOException {
        JudgeSession session = context.session();
        Problem problem = context.problem();
        TestCase unanswered = problem.data().newCase("secret/generated", input, input);
        InputValidation validation = session.validate(problem, unanswered, false);
        if (!validation.valid()) {
            return new Invalid(validation.objection());
        }
        Map<Solution, CaseResult> runs = new LinkedHashMap<>();
        TestCase test = unanswered;
        for (Solution solution : solutions) {
            Path output = runs.isEmpty() ? session.newFile() : null;
            CaseResult run =
                    requireJudged(session.run(problem, solution, test, output).result());
            if (output != null && run.accepted()) {
                test = problem.data().newCase(test.name(), input, session.cleanCopy(output));
                // The problem's own validator may find fault with it, whatever the answer.
                CheckResult own = session.check(problem, test, output);
                run = own.accepts()
                        ? run
                        : requireJudged(CaseResults.unmeasured(test.name(), own.verdict(), own.message()));
                Files.delete(output);
            }
            if (!run.accepted()) {
                return new Disputed(input, solution, run);
            }
            runs.put(solution, run);
        }
        return new Agreed(new TimedCase(test, runs));
    }

    static CaseResult requireJudged(CaseResult run) {
        if (run.verdict() == Verdict.JE) {
            throw new JudgeException(run.describe(), "");
        }
        return run;
    }
}
