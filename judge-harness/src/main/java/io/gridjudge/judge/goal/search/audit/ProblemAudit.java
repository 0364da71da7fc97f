package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.AuditRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.run.Job;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Deadline;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.goal.search.InputSeries;
import io.gridjudge.judge.goal.search.Minimiser;
import io.gridjudge.judge.goal.search.SearchContext;
import io.gridjudge.judge.goal.search.audit.MutatedSolution.Variant;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The steps of one problem's audit. Each may take a share of the time that is left, and hands on what it does not use. */
final class ProblemAudit {
    private static final int MAX_TEXT_LENGTH = 200;
    private static final int MUTANTS_PER_SECOND_OF_BUDGET = 4;
    private static final int MAX_NAMED = 5;
    // To pass, an audit has to have tried this many mutants, or all that there are.
    private static final int MIN_MUTANTS = 10;

    private final SearchContext context;
    private final Call call;
    private final Workset.Selected selected;
    private final AuditRequest request;
    private final Duration budget;

    private final FoundInputs found;
    private final List<Diagnostic> disagreements = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<AuditedProblem.Gap> gaps = new ArrayList<>();
    private List<AuditedProblem.Load> loads = List.of();
    private AuditedProblem.@Nullable HeavyInput heavyInput;
    private CaseTrial trial = CaseTrial.NONE;
    private int inputsTried;
    // Why the mutants that pass the cases could not be tried on other inputs, if they could not.
    private @Nullable Diagnostic lackOfInputs;

    /** Takes the time that the problem has in theory. */
    ProblemAudit(SearchContext context, Workset.Selected selected, AuditRequest request, Duration budget) {
        this.context = context;
        this.selected = selected;
        this.request = request;
        this.budget = budget;
        call = context.call();
        found = new FoundInputs(context, request, warnings::add);
    }

    AuditedProblem run(Deadline time) throws IOException {
        if (context.accepted().isEmpty()) {
            throw new JudgeException(
                            "nothing can be audited without a solution that is expected to be accepted",
                            "add one, in Java")
                    .at(context.problem().folder());
        }
        Optional<GeneratedInputs> inputs = time.pausedFor(() -> {
            context.ready().requireBuilt(context.accepted());
            return generatedInputs();
        });
        List<Answer> cases = timeCases(time);
        if (!cases.isEmpty()) {
            audit(cases, inputs.orElse(null), time);
        }
        boolean hasFindings = !gaps.isEmpty() || !disagreements.isEmpty();
        Diagnostic error = hasFindings
                ? null
                : reasonNotToPass(!cases.isEmpty())
                        .map(reason -> reason.about(context.problem().name()))
                        .orElse(null);
        int undecided = trial.unjudged() + trial.survivors().size() - gaps.size();
        return new AuditedProblem(
                context.problem().name(),
                error,
                trial.mutants(),
                trial.caught(),
                undecided,
                trial.untried(),
                inputsTried,
                List.copyOf(gaps),
                List.copyOf(disagreements),
                loads,
                heavyInput,
                List.copyOf(found.saved),
                List.copyOf(warnings));
    }

    /** To find nothing means something only after a real search. */
    private Optional<Diagnostic> reasonNotToPass(boolean casesWereRun) {
        String moreTime = "raise " + call.frontEnd.name(Option.TIME_BUDGET);
        int tried = trial.caught() + trial.survivors().size();
        if (!casesWereRun) {
            return Optional.of(
                    Diagnostic.error("the time ran out before the accepted solutions had run on all cases", moreTime));
        } else if (trial.mutants() == 0) {
            return Optional.of(Diagnostic.error(
                    "there is no mutant to try, since only Java is mutated",
                    "add or select an accepted solution in Java, or leave the problem out with "
                            + call.frontEnd.flag(Option.PROBLEM)));
        } else if (tried < Math.min(MIN_MUTANTS, trial.mutants())) {
            return Optional.of(Diagnostic.error(
                    "only " + tried + " of " + Quantities.count(trial.mutants(), "mutant") + " could be tried",
                    moreTime));
        } else if (!trial.survivors().isEmpty() && inputsTried == 0) {
            return Optional.of(Objects.requireNonNullElse(
                    lackOfInputs,
                    Diagnostic.error(
                            "the time ran out before the mutants that pass the cases had run on any other input",
                            moreTime)));
        }
        return Optional.empty();
    }

    /** Returns the cases, the smallest first; or none, if the accepted solutions have not all passed them. */
    private List<Answer> timeCases(Deadline time) throws IOException {
        List<Job> jobs = selected.cases().stream()
                .flatMap(test -> context.accepted().stream()
                        .map(solution -> context.ready().job(solution, test)))
                .toList();
        AtomicInteger done = new AtomicInteger();
        List<Optional<CaseResult>> results = call.workers.inParallel(jobs, job -> {
            call.progress(selected.name() + ": run " + done.incrementAndGet() + " of " + jobs.size()
                    + " of the accepted solutions");
            return time.isOver() ? Optional.empty() : Optional.of(CaseResults.requireJudged(job.judge()));
        });
        Map<TestCase, Answer> byCase = new LinkedHashMap<>();
        Set<Solution> failed = new HashSet<>();
        for (int i = 0; i < jobs.size() && results.get(i).isPresent(); i++) {
            var reply = new Oracle.Reply(jobs.get(i).solution(), results.get(i).orElseThrow(), "");
            byCase.computeIfAbsent(jobs.get(i).test(), test -> new Answer(test, null, new ArrayList<>()))
                    .replies()
                    .add(reply);
            if (reply.run().failed() && failed.add(reply.solution())) {
                disagree(reply, reply.run().name(), "correct that first");
            }
        }
        boolean allPassed = !results.contains(Optional.empty()) && failed.isEmpty();
        return allPassed
                ? byCase.values().stream()
                        .sorted(Comparator.comparing(Answer::bytes))
                        .toList()
                : List.of();
    }

    private void audit(List<Answer> cases, @Nullable GeneratedInputs inputs, Deadline time) throws IOException {
        HeavyCases heavy = new HeavyCases(context, cases);
        loads = heavy.loads();

        // Mutants of solutions that disagree would say nothing, so the first few sizes come before them.
        if (inputs != null && inputs.get(2, time.share(0.5)).isEmpty() && reportDispute(inputs, time)) {
            return;
        }
        List<Variant> variants = time.pausedFor(() -> variants(cases));
        trial = CaseTrial.of(context, variants, cases, time.share(inputs == null ? 1 : 0.55), warnings::add);
        if (trial.untried() > 0) {
            outOfTime(Quantities.count(trial.untried(), "mutant") + " did not get a turn");
        }
        if (inputs != null) {
            search(inputs, cases, heavy, time);
        }
    }

    private Optional<GeneratedInputs> generatedInputs() throws IOException {
        if (!context.problem().validation().isBatch()) {
            lackOfInputs = Diagnostic.error(
                    "some mutants pass the cases, and no input can be made to try them on: in an interactive or multi-pass problem, no output can serve as an answer",
                    "leave the problem out with " + call.frontEnd.flag(Option.PROBLEM));
        } else if (!context.hasGenerator()) {
            lackOfInputs = Diagnostic.error(
                            "some mutants pass the cases, and there is no generator to show whether they are wrong",
                            SearchContext.ADD_A_GENERATOR)
                    .withDetails(StringUtils.join(context.problem().generators().unrunnable(), "\n"));
        } else {
            if (!context.isValidated()) {
                warnings.add(
                        Diagnostic.warning(
                                "inputs are trusted as the generator prints them, and hardly shrunk",
                                "describe them in " + InputSpec.FILE
                                        + ", or put a program in the folder input_validators that exits with 42 for a valid input"));
            }
            return Optional.of(new GeneratedInputs(context, request));
        }
        return Optional.empty();
    }

    /**
     * Takes the shortest solution, and as many more as fit the budget whole: a sample of each would leave no time to search.
     * Each one's mutants are in an order by the seed, so that a short audit sees a fair part of them.
     */
    private List<Variant> variants(List<Answer> cases) throws IOException {
        List<Solution> left = new ArrayList<>(context.accepted().stream()
                .filter(one -> selected.solutions().contains(one)
                        && one.code().language().isJava())
                .toList());
        left.sort(
                Comparator.comparing(one -> one.code().sourceBytes(), Comparator.nullsLast(Comparator.naturalOrder())));
        List<Variant> variants = new ArrayList<>();
        while (!left.isEmpty()) {
            call.progress(context.problem().name() + ": mutating " + left.get(0).name());
            List<Variant> own = new ArrayList<>(new MutatedSolution(context, left.get(0), cases).variants);
            if (!variants.isEmpty()
                    && variants.size() + own.size() > budget.toSeconds() * MUTANTS_PER_SECOND_OF_BUDGET) {
                String remedy = "raise " + call.frontEnd.name(Option.TIME_BUDGET) + ", or choose one with "
                        + call.frontEnd.flag(Option.SOLUTION);
                warnings.add(Diagnostic.warning(
                        "there was no time to mutate "
                                + Shortlist.inOneLine(
                                        left.stream().map(Solution::name).toList(), MAX_NAMED),
                        remedy));
                break;
            }
            Collections.shuffle(own, new Random(request.seed()));
            variants.addAll(own);
            left.remove(0);
        }

        return variants;
    }

    private void search(GeneratedInputs inputs, List<Answer> cases, HeavyCases heavy, Deadline time)
            throws IOException {
        GapSearch search = new GapSearch(context, inputs, trial.survivors(), cases, budget);
        search.run(time.share(0.65), request.maxInputs());
        inputsTried = search.inputsTried;
        inputs.invalid.stream().findFirst().ifPresent(warnings::add);
        if (reportDispute(inputs, time)) {
            return;
        }
        if (search.ranOutOfTime) {
            outOfTime("the search ended after " + Quantities.count(inputsTried, "input"));
        }
        Optional<HeavyCases.Heavy> slower =
                heavy.among(inputs.made.stream().map(InputSeries.Input::answer).toList());
        int number = 0;
        // The rest is for saving, which runs the problem's other solutions.
        for (Witnesses.Proof proof :
                new Witnesses(context, request.maxInputs()).reduce(search.witnesses, time.share(0.55))) {
            addGaps(proof, found.offer(proof.input().test(), "" + ++number));
        }
        if (slower.isPresent()) {
            HeavyCases.Heavy one = slower.get();
            heavyInput = new AuditedProblem.HeavyInput(
                    one.solution().name(),
                    found.offer(search.confirmed(one.input()).test(), "heavy"),
                    one.millis(),
                    one.slowestCaseMillis());
        }
    }

    private void addGaps(Witnesses.Proof proof, String input) throws IOException {
        String start = Excerpts.head(proof.input().test().input(), 5).text();
        List<AuditedProblem.Gap> shown = new ArrayList<>();
        for (Map.Entry<Variant, Verdict> gap : proof.caught().entrySet()) {
            Profile.SourceLine line = gap.getKey().line();
            shown.add(new AuditedProblem.Gap(
                    gap.getKey().original().name(),
                    line.file(),
                    line.number(),
                    StringUtils.abbreviate(line.text(), MAX_TEXT_LENGTH),
                    gap.getKey().change(),
                    gap.getValue(),
                    input,
                    start));
        }
        shown.sort(Comparator.comparing(AuditedProblem.Gap::solution)
                .thenComparing(AuditedProblem.Gap::file)
                .thenComparing(AuditedProblem.Gap::line)
                .thenComparing(AuditedProblem.Gap::change));
        gaps.addAll(shown);
    }

    private boolean reportDispute(GeneratedInputs inputs, Deadline time) throws IOException {
        InputSeries.Input dispute = inputs.dispute;
        if (dispute == null) {
            return false;
        }
        Minimiser minimiser = Minimiser.ofFailure(
                        context,
                        dispute,
                        dispute.answer().dissent().orElseThrow(),
                        time.share(0.9),
                        request.maxInputs())
                .byGenerator(dispute.draw());
        if (context.isValidated()) {
            minimiser.byText(dispute.draw());
        }
        String input =
                "the valid input " + found.write(minimiser.smallest().test().input(), "disagreement.in");
        Oracle.Reply failure = minimiser.smallest().dissent().orElseThrow();
        Solution reference = context.accepted().get(0);
        if (failure.verdict() == Verdict.WA && !failure.solution().equals(reference)) {
            disagree(failure, input + ", against " + reference.name(), "correct whichever is wrong");
        } else {
            disagree(failure, input, "correct that first");
        }
        return true;
    }

    private void disagree(Oracle.Reply failure, String place, String remedy) {
        String details = (failure.run().message() + "\n" + failure.run().explain()).strip();
        disagreements.add(
                Diagnostic.error(failure.solution().name() + " gets " + failure.verdict() + " on " + place, remedy)
                        .about(selected.name())
                        .withDetails(details));
    }

    private void outOfTime(String effect) {
        warnings.add(
                Diagnostic.warning("the time ran out: " + effect, "raise " + call.frontEnd.name(Option.TIME_BUDGET)));
    }
}
