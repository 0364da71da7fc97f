package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.ReportsFolder;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.text.OwnFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Audits the selected problems one after another. Each gets an equal share of the time that is left. */
public record Auditor(Call call, AuditRequest request) {
    /** Below the output directory. */
    static final String INPUTS_FOLDER = "audit";

    /** Removes what earlier audits have written there, and nothing else that the folder may hold. */
    public static void removeInputsIn(Path outputDirectory) throws IOException {
        OwnFiles.deleteBelow(outputDirectory.resolve(INPUTS_FOLDER), file -> false);
    }

    public Audit audit(Selection selection) throws IOException {
        ReportsFolder.adoptReportsIn(request.outputDirectory());
        Workset workset = new Workset(call, selection, Workset.Need.CASES, Workset.Need.FOLDER);
        List<Workset.Part> parts = new ArrayList<>(workset.parts);
        parts.removeIf(part -> workset.namesSolutions
                && part instanceof Workset.Selected one
                && one.solutions().stream().noneMatch(Solution::mustBeAccepted));
        if (parts.isEmpty()) {
            throw new JudgeException(Option.SOLUTION, "it matches no accepted solution", "correct it, or leave it out");
        }
        Deadline time = new Deadline(request.timeBudget());
        List<AuditedProblem> problems = new ArrayList<>();
        for (Workset.Part part : parts) {
            Deadline share = time.share(1.0 / (parts.size() - problems.size()));
            try {
                Workset.Selected one = part.requireRead();
                one.warnings().forEach(call::diagnostic);
                SearchContext context = share.pausedFor(() -> SearchContext.of(call, one));
                problems.add(new ProblemAudit(
                                context, one, request, request.timeBudget().dividedBy(parts.size()))
                        .run(share));
            } catch (JudgeException e) {
                Diagnostic error = e.diagnostic(call.frontEnd);
                problems.add(new AuditedProblem(
                        part.name(),
                        error,
                        0,
                        0,
                        0,
                        0,
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        null,
                        List.of(),
                        List.of()));
            } finally {
                call.engine.warm.close();
            }
        }
        return new Audit(request.seed(), List.copyOf(problems));
    }
}
