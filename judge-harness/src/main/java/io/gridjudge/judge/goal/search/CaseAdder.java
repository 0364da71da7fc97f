package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.AddRequest;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.engine.check.CaseFileHints;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.goal.Oracle.Answer;
import io.gridjudge.judge.goal.Workset;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Adds cases to a problem, with answers that its solutions agree on or that the user stands for. */
public final class CaseAdder {
    private final SearchContext context;
    private final Call call;
    private final Problem problem;
    private final CaseStore store;
    private final @Nullable String caseName;
    private final @Nullable Solution reference;
    // The solutions whose outputs make the answer. The first gives it, and the others confirm it.
    private final List<Solution> answerSources;
    final List<Path> saved = new ArrayList<>();
    final List<Diagnostic> refusals = new ArrayList<>();

    /** The reference is a solution whose answers need no confirming. */
    public CaseAdder(SearchContext context, @Nullable String caseName, @Nullable Solution reference)
            throws IOException {
        this.context = context;
        this.caseName = caseName;
        call = context.call();
        problem = context.problem();
        store = new CaseStore(problem, call.engine.files);
        this.reference = reference;
        Stream<Solution> sources = Stream.concat(Stream.ofNullable(reference), context.accepted().stream());
        answerSources = sources.distinct().toList();
    }

    public static AuthoringResult add(Call call, Selection selection, AddRequest request) throws IOException {
        SearchContext context = SearchContext.of(call, new Workset(call, selection, Workset.Need.FOLDER).onlyProblem());
        InputSpec spec = context.problem().validation().spec();
        if (request.input().isPresent()
                ? request.seeds().isPresent()
                : request.answer().isPresent() || (request.seeds().isEmpty() && spec == null)) {
            throw new JudgeException(
                    "",
                    ui -> "give either %s=FILE, perhaps with %s=FILE, or %s=1..20, or describe the input in %s"
                            .formatted(
                                    ui.flag(Option.INPUT),
                                    ui.flag(Option.ANSWER),
                                    ui.flag(Option.SEEDS),
                                    InputSpec.FILE));
        }
        var adder = new CaseAdder(
                context,
                request.caseName().orElse(null),
                request.reference().map(context::reference).orElse(null));
        if (request.input().isPresent()) {
            adder.addFiles(
                    NewInputs.filesAt(request.input().get(), call),
                    request.answer().orElse(null));
        } else if (request.seeds().isPresent()) {
            adder.addGenerated(NewInputs.seeds(request.seeds().get()), request);
        } else {
            adder.requireAnswerSource();
            for (Map.Entry<String, Path> input :
                    NewInputs.starterSet(context, Objects.requireNonNull(spec)).entrySet()) {
                adder.addCase("the input " + input.getKey(), input.getKey(), true, input.getValue(), null, null);
            }
        }
        return AuthoringResult.of(adder.saved, adder.refusals);
    }

    private void addFiles(List<Path> inputs, @Nullable Path answer) throws IOException {
        if (answer == null) {
            requireAnswerSource();
        } else if (inputs.size() > 1 || reference != null) {
            String remedy = "name one file, and leave out " + call.frontEnd.flag(Option.REFERENCE);
            throw new JudgeException(Option.ANSWER, "it is the answer to one input", remedy);
        }
        Path known = answer == null ? null : call.engine.files.cleanCopy(NewInputs.readable(Option.ANSWER, answer));
        for (Path file : inputs) {
            String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
            addCase(Names.ofFile(file), stem, inputs.size() > 1, call.engine.files.cleanCopy(file), known, null);
        }
    }

    private void addGenerated(List<Integer> seeds, AddRequest request) throws IOException {
        List<Generator> generators = context.generators(request.generators());
        requireAnswerSource();
        for (int seed : seeds) {
            // 37 and 100 have no common factor, so any hundred seeds in a row have every size.
            int size = request.size().orElse(1 + seed % 100 * 37 % 100);
            Path input =
                    generators.get(seed % generators.size()).ofSize(seed, size).write(context.ready());
            addCase("seed " + seed, "seed-" + seed, seeds.size() > 1, input, null, null);
        }
    }

    private void requireAnswerSource() throws IOException {
        String answerOrReference =
                "or give " + call.frontEnd.flag(Option.ANSWER) + " or " + call.frontEnd.flag(Option.REFERENCE);
        if (!problem.validation().isBatch()) {
            String message = "no solution's output is the answer file of an interactive or multi-pass problem";
            throw new JudgeException(
                    message, "give it with " + call.frontEnd.flag(Option.ANSWER) + ", even if it is empty");
        }
        if (answerSources.isEmpty()) {
            String message = problem.name() + " has no solution that is expected to be accepted";
            throw new JudgeException(message, "add one, " + answerOrReference);
        }
        context.ready().requireBuilt(reference == null ? answerSources : List.of(reference));
        context.doubtAbout(answerSources.get(0)).ifPresent(doubt -> {
            if (reference == null) {
                throw new JudgeException(doubt, "correct it, " + answerOrReference);
            }
            call.warn(doubt, "");
        });
    }

    /** For an input that a search has found. Returns the case's name, if it is saved. */
    public Optional<String> addAnswered(String origin, String stem, TestCase found, Solution answeredBy)
            throws IOException {
        return addCase(origin, stem, false, found.input(), found.answer(), answeredBy);
    }

    /** A known answer is the user's, unless the solution that gave it is named. */
    private Optional<String> addCase(
            String origin,
            String stem,
            boolean isOneOfMany,
            Path input,
            @Nullable Path knownAnswer,
            @Nullable Solution answeredBy)
            throws IOException {
        Optional<String> duplicate = store.caseWith(input);
        if (duplicate.isPresent()) {
            skipDuplicate(origin, duplicate.get(), knownAnswer);
            return Optional.empty();
        }
        String name = nameFor(stem, isOneOfMany);
        Answer answer;
        if (knownAnswer == null) {
            answer = new Oracle(context.ready(), answerSources).ask(name, input);
        } else {
            TestCase test = problem.data().newCase(name, input, knownAnswer);
            InputValidation validation = context.ready().auxiliaries.validate(test, false);
            answer = new Answer(test, validation.valid() ? null : validation.objection(), List.of());
        }
        if (answer.objection() != null) {
            call.error(origin + " is not a valid input", answer.objection());
            refuse(origin, "not a valid input", "correct it, or the validator");
            return Optional.empty();
        }
        boolean isSaved =
                (knownAnswer != null || isTrusted(origin, answer)) && confirmAndSave(origin, answer, answeredBy);
        return isSaved ? Optional.of(name) : Optional.empty();
    }

    /** Throws {@link JudgeException} if no case can be saved under that name. */
    public String nameFor(String stem, boolean isOneOfMany) {
        String name = caseName == null
                ? store.freeName(stem)
                : store.chosenName(caseName + (caseName.endsWith("/") ? stem : isOneOfMany ? "-" + stem : ""));
        store.requireScored(name);
        return name;
    }

    /** If no solution agrees so far, the answer is the user's. */
    private boolean confirmAndSave(String origin, Answer answer, @Nullable Solution answeredBy) throws IOException {
        TestCase test = answer.test();
        Set<Solution> agreeing =
                new LinkedHashSet<>(Stream.ofNullable(answeredBy).toList());
        List<Solution> others = new ArrayList<>(context.solutions());
        for (Oracle.Reply reply : answer.replies()) {
            others.remove(reply.solution());
            if (reply.run().accepted()) {
                agreeing.add(reply.solution());
            } else {
                warnOfFailure(reply.solution(), reply.run());
            }
        }
        List<CaseResult> results = call.workers.inParallel(
                others, solution -> context.ready().job(solution, test).judge());
        boolean isUsers = agreeing.isEmpty();
        boolean needsConfirming =
                !isUsers && reference == null && agreeing.stream().allMatch(Solution::isDraft);
        for (int i = 0; i < others.size() && !isUsers; i++) {
            // What a solution says that may be wrong counts for nothing.
            boolean counts = !others.get(i).expectation().permitted().contains(Verdict.WA);
            if (counts && results.get(i).accepted()) {
                agreeing.add(others.get(i));
            } else if (counts
                    && needsConfirming
                    && answeredBy == null
                    && results.get(i).verdict() == Verdict.WA) {
                return refuseAnswer(origin, others.get(i).name() + " disagrees with the answer", test);
            }
        }
        if (needsConfirming && agreeing.size() == 1) {
            return refuseAnswer(
                    origin, "only the draft " + agreeing.iterator().next().name() + " gives the answer", test);
        }
        Path file = store.save(test);
        saved.add(file);
        call.info("Saved " + origin + " as " + test.name() + " (" + Names.ofFile(file) + ")");
        new CaseFileHints().ofText(test.input(), "the input of " + test.name()).ifPresent(call::diagnostic);
        warnIfUnconfirmed(test, agreeing);
        tellWhatItCatches(others, results);
        return true;
    }

    private boolean refuseAnswer(String origin, String cause, TestCase test) throws IOException {
        call.error(
                origin + ": " + cause + ":", Excerpts.head(test.answer()).text().stripTrailing());
        refuse(
                origin,
                cause,
                "give the answer with " + call.frontEnd.flag(Option.ANSWER) + ", name the solution to trust with "
                        + call.frontEnd.flag(Option.REFERENCE) + ", or move it to submissions/accepted");
        return false;
    }

    private void warnIfUnconfirmed(TestCase test, Set<Solution> agreeing) throws IOException {
        if (agreeing.size() == 1) {
            String message = "The answer of " + test.name() + " is unconfirmed: only "
                    + agreeing.iterator().next().name() + " gave it, and nothing confirmed it";
            String remedy = "check it, or add a second solution. It is:";
            call.diagnostic(Diagnostic.warning(message, remedy)
                    .withDetails(Excerpts.head(test.answer()).text().stripTrailing()));
        }
    }

    private void skipDuplicate(String origin, String name, @Nullable Path knownAnswer) {
        Predicate<TestCase> disagrees = test -> test.name().equals(name)
                && knownAnswer != null
                && !context.ready().auxiliaries.check(test, knownAnswer).accepts();
        if (problem.validation().isBatch() && problem.cases().stream().anyMatch(disagrees)) {
            String remedy = "correct that case's answer if it is wrong";
            refuse(origin, name + " has this input, but another answer", remedy);
        } else {
            call.warn(origin + " is already there, as " + name, "nothing is saved for it");
        }
    }

    /** Refuses the input unless the first solution has given an answer that the others accept, or that needs no confirming. */
    private boolean isTrusted(String origin, Answer answer) throws IOException {
        Oracle.Reply first = answer.replies().get(0);
        String source = first.solution().name();
        String cause = "the solutions disagree";
        if (!answer.isGiven()) {
            cause = first.verdict() == Verdict.WA
                    ? "the validator rejects the output of " + source
                    : source + " gives no answer";
        } else if (Files.size(answer.test().answer()) == 0) {
            cause = source + " prints nothing";
        } else if (reference != null || answer.isAgreed()) {
            return true;
        }
        call.diagnostic(Diagnostic.error(cause, "").about(origin));
        Map<String, String> namesByText = new LinkedHashMap<>();
        for (Oracle.Reply reply : answer.replies()) {
            // The difference may lie beyond the start that is shown.
            String text = reply.said().stripTrailing()
                    + (reply.verdict() == Verdict.WA ? "\n" + reply.run().message() : "");
            namesByText.merge(text, reply.solution().name(), (earlier, name) -> earlier + ", " + name);
        }
        namesByText.forEach((text, names) -> call.error(names + ":", text));
        refuse(
                origin,
                cause,
                "correct that, give the answer with " + call.frontEnd.flag(Option.ANSWER)
                        + ", or name the solution to trust with " + call.frontEnd.flag(Option.REFERENCE));
        return false;
    }

    private void refuse(String origin, String cause, String remedy) {
        refusals.add(Diagnostic.error(cause, remedy).about(origin));
    }

    private void tellWhatItCatches(List<Solution> solutions, List<CaseResult> results) {
        List<String> caught = new ArrayList<>();
        boolean missedOne = false;
        for (int i = 0; i < solutions.size(); i++) {
            Solution solution = solutions.get(i);
            CaseResult run = results.get(i);
            if (run.failed() && !solution.expectation().permits(run)) {
                warnOfFailure(solution, run);
            } else if (run.failed() && run.cpuMillis() != null) {
                caught.add(solution.name() + " (" + run.verdict() + ")");
            }
            missedOne |= run.accepted() && !solution.expectation().demandsAccepted();
        }
        if (!caught.isEmpty() || missedOne) {
            call.info("  It catches " + (caught.isEmpty() ? "none of the wrong solutions" : String.join(", ", caught)));
        }
    }

    private void warnOfFailure(Solution solution, CaseResult run) {
        String verify = call.frontEnd.name(Goal.VERIFY);
        String message =
                solution.name() + " gets " + run.verdict() + " on " + run.name() + ", which " + verify + " will report";
        call.diagnostic(Diagnostic.warning(message, "").withDetails(run.message()));
    }
}
