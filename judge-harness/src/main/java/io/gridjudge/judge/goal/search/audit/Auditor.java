package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.goal.ReportsFolder;
import io.gridjudge.judge.goal.search.AuthoringContext;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.text.OwnFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Audits the selected problems one after another. Each gets an equal share of the time that is left. */
public record Auditor(JudgeSession session, Settings settings) {
    /** Below the output directory. */
    static final String INPUTS_FOLDER = "audit";

    /** See {@code AuditRequest}. */
    public record Settings(Path outputDirectory, String generators, Duration budget, long seed, boolean save) {}

    /** Removes what earlier audits have written there, and nothing else that the folder may hold. */
    public static void removeInputsIn(Path outputDirectory) throws IOException {
        OwnFiles.deleteBelow(outputDirectory.resolve(INPUTS_FOLDER), file -> false);
    }

    public Audit audit(Filters filters) throws IOException {
        ReportsFolder.adoptReportsIn(settings.outputDirectory());
        Deadline time = new Deadline(settings.budget());
        ProblemFolders folders = new ProblemFolders(session.source());
        List<String> names = filters.problems()
                .select(folders.names().stream().filter(folders::hasFolder).toList(), name -> name);
        if (names.isEmpty()) {
            throw new JudgeException(
                    "there is no problem's folder to audit", ui -> "make one with " + ui.name(Goal.NEW));
        }
        List<AuditedProblem> problems = new ArrayList<>();
        for (String name : names) {
            Deadline share = time.share(1.0 / (names.size() - names.indexOf(name)));
            try {
                AuthoringContext context = share.pausedFor(() -> AuthoringContext.of(session, folders.read(name)));
                // Among several problems, a filter need not match in each.
                List<Solution> chosen = names.size() == 1
                        ? filters.solutions().selectByNameOrFile(context.accepted(), Solution::name)
                        : filters.solutions().filter(context.accepted(), Solution::name);
                if (!chosen.isEmpty() || !filters.solutions().isGiven()) {
                    problems.add(new ProblemAudit(
                                    context, chosen, settings, settings.budget().dividedBy(names.size()))
                            .run(share));
                }
            } catch (JudgeException e) {
                Diagnostic error = e.diagnostic(session.frontEnd());
                problems.add(new AuditedProblem(
                        name, error, 0, 0, 0, 0, 0, List.of(), List.of(), List.of(), null, List.of(), List.of()));
            }
        }
        if (problems.isEmpty()) {
            throw new JudgeException(Option.SOLUTION, "it matches no accepted solution", "correct it, or leave it out");
        }
        return new Audit(settings.seed(), List.copyOf(problems));
    }
}
