package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.goal.search.CaseAdder;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.OwnFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the inputs that an audit of a problem has found, and adds them to the problem if that is asked for. */
final class FoundInputs {
    final List<String> saved = new ArrayList<>();

    private final SearchContext context;
    private final AuditRequest request;
    private final String folder;
    private final Consumer<Diagnostic> warnings;
    private @Nullable CaseAdder adder;

    FoundInputs(SearchContext context, AuditRequest request, Consumer<Diagnostic> warnings) {
        this.warnings = warnings;
        this.context = context;
        this.request = request;
        folder = Auditor.INPUTS_FOLDER + "/" + context.problem().name() + "/";
    }

    /** Returns its path below the output directory. */
    String write(Path content, String name) throws IOException {
        OwnFiles.replace(request.outputDirectory().resolve(folder + name), out -> Files.copy(content, out));
        return folder + name;
    }

    String offer(TestCase test, String stem) throws IOException {
        write(test.answer(), stem + ".ans");
        String input = write(test.input(), stem + ".in");
        if (request.save()) {
            // To see a slow solution time out on each would take longer than the audit.
            List<Solution> quick = context.solutions().stream()
                    .filter(solution -> !solution.expectation().required().contains(Verdict.TLE))
                    .toList();
            adder = adder == null
                    ? new CaseAdder(
                            new SearchContext(context.call(), context.ready(), quick),
                            null,
                            context.accepted().get(0))
                    : adder;
            try {
                adder.nameFor("audit-" + stem, false);
            } catch (JudgeException needsGroup) {
                warnings.accept(Diagnostic.warning(
                        input + " is not saved, since its group is unknown",
                        "add it with " + context.call().frontEnd.name(Goal.ADD) + " and "
                                + context.call().frontEnd.flag(Option.CASE_NAME)));
                return input;
            }
            adder.addAnswered(input, "audit-" + stem, test, context.accepted().get(0))
                    .ifPresent(saved::add);
        }
        return input;
    }
}
