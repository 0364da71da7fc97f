package io.gridjudge.judge.goal;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.util.List;

/** The one solution that run, profile and bundle work on. */
public record OneSolution(Call call, Workset.Selected part, Solution solution) {
    public static OneSolution of(Call call, Selection selection) {
        Workset workset = new Workset(call, selection);
        Workset.Selected part = workset.onlyProblem();
        return new OneSolution(call, part, workset.onlySolutionOf(part));
    }

    public ReadyProblem prepare() throws IOException {
        return Preparation.of(call.engine, part.problem(), List.of(solution), call);
    }

    public List<TestCase> requireCases() {
        if (part.cases().isEmpty()) {
            throw new JudgeException(part.name() + " has no cases", ui -> "add one with " + ui.name(Goal.ADD));
        }
        return part.cases();
    }

    public void requireJava(String what, String remedy) {
        Language language = solution.code().language();
        if (!language.isJava()) {
            throw new JudgeException(
                    "only Java can be " + what + ", and " + solution.name() + " is in " + language.name(), remedy);
        }
    }
}
