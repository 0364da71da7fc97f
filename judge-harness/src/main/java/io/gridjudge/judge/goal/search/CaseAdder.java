package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.check.Excerpts;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.JudgeSession;
import io.gridjudge.judge.goal.Plan.Filters;
import io.gridjudge.judge.goal.search.AuthoringContext.SolutionOutput;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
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
    private final AuthoringContext context;
    private final JudgeSession session;
    private final Problem problem;
    private final CaseStore store;
    private final @Nullable String caseName;
    private final @Nullable Solution reference;
    // The solutions whose outputs make the answer. The first gives it, and the others confirm it.
    private final List<Solution> answerSources;
    final List<Path> saved = new ArrayList<>();
    final List<Diagnostic> refusals = new ArrayList<>();

    /** See {@code AddRequest}. */
    public record Settings(
            @Nullable Path input,
            @Nullable Path answer,
            @Nullable String seeds,
            @Nullable Integer size,
            String generators,
            @Nullable String reference,
            @Nullable String caseName) {}

    /** The reference is a solution whose answers need no confirming. */
    public CaseAdder(AuthoringContext context, @Nullable String caseName, @Nullable Solution reference)
            throws IOException {
        this.context = context;
        this.caseName = caseName;
        session = context.session();
        problem = context.problem();
        store = new CaseStore(problem, session);
        this.reference = reference;
        Stream<Solution> sources = Stream.concat(Stream.ofNullable(reference), context.accepted().stream());
        answerSources = sources.distinct().toList();
    }

    public static AuthoringResult add(JudgeSession session, Filters filters, Settings settings) throws IOException {
        if ((settings.input() == null) == (settings.seeds() == null)
                || (settings.seeds() != null && settings.answer() != null)) {
            String files = session.flag(Option.INPUT) + "=FILE, perhaps with " + session.flag(Option.ANSWER) + "=FILE";
            throw new JudgeException("", "give either " + files + ", or " + session.flag(Option.SEEDS) + "=1..20");
        }
        AuthoringContext context = AuthoringContext.of(session, filters);
        var adder = new CaseAdder(
                context,
                settings.caseName(),
                settings.reference() == null ? null : context.reference(settings.reference()));
        if (settings.input() != null) {
            adder.addFiles(NewInputs.filesAt(settings.input(), session), settings.answer());
        } else if (settings.seeds() != null) {
            adder.addGenerated(NewInputs.seeds(settings.seeds()), settings.size(), settings.generators());
        }
        return new AuthoringResult(List.copyOf(adder.saved), List.copyOf(adder.refusals));
    }

    private void addFiles(List<Path> inputs, @Nullable Path answer) throws IOException {
        if (answer == null) {
            requireAnswerSource();
        } else if (inputs.size() > 1 || reference != null) {
            String remedy = "name one file, and leave out " + session.flag(Option.REFERENCE);
            throw new JudgeException(Option.ANSWER, "it is the answer to one input", remedy);
        }
        Path known = answer == null ? null : session.cleanCopy(NewInputs.readable(Option.ANSWER, answer));
        for (Path file : inputs) {
            String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
            addCase(Names.ofFile(file), stem, inputs.size() > 1, session.cleanCopy(file), known, null);
        }
    }

    private void addGenerated(List<Integer> seeds, @Nullable Integer size, String generatorNames) throws IOException {
        List<AuxiliaryProgram> generators = context.generators(generatorNames);
        requireAnswerSource();
        for (int seed : seeds) {
            // 37 and 100 have no common factor, so any hundred seeds in a row have every size.
            int sizeOfSeed = Objects.requireNonNullElse(size, 1 + seed % 100 * 37 % 100);
            Path input = session.generate(problem, generators.get(seed % generators.size()), seed, sizeOfSeed);
            addCase("seed " + seed, "seed-" + seed, seeds.size() > 1, input, null, null);
        }
    }

    private void requireAnswerSource() throws IOException {
        String answerOrReference = "or give " + session.flag(Option.ANSWER) + " or " + session.flag(Option.REFERENCE);
        if (!problem.validation().isBatch()) {
            String message = "no solution's output is the answer file of an interactive or multi-pass problem";
            throw new JudgeException(message, "give it with " + session.flag(Option.ANSWER) + ", even if it is empty");
        }
        if (answerSources.isEmpty()) {
            String message = problem.name() + " has no solution that is expected to be accepted";
            throw new JudgeException(message, "add one, " + answerOrReference);
        }
        context.requireBuilt(reference == null ? answerSources : List.of(reference));
        context.doubtAbout(answerSources.get(0)).ifPresent(doubt -> {
            if (reference == null) {
                throw new JudgeException(doubt, "correct it, " + answerOrReference);
            }
            session.warn(doubt, "");
        });
    }

    /** A known answer is the user's, unless the solution that gave it is named. Returns the case's name, if it is saved. */
    public Optional<String> addCase(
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
        TestCase unanswered = problem.data().newCase(name, input, input);
        InputValidation validation = session.validate(problem, unanswered, false);
        if (!validation.valid()) {
            context.showError(origin + " is not a valid input", validation.objection());
            refuse(origin, "not a valid input", "correct it, or the validator");
            return Optional.empty();
        }
        Set<Solution> agreeing =
                new LinkedHashSet<>(Stream.ofNullable(answeredBy).toList());
        TestCase test = knownAnswer == null
                ? answered(origin, unanswered, agreeing)
                : problem.data().newCase(name, input, knownAnswer);
        return test != null && confirmAndSave(origin, test, agreeing, knownAnswer == null ? answerSources : List.of())
                ? Optional.of(name)
                : Optional.empty();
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
    private boolean confirmAndSave(String origin, TestCase test, Set<Solution> agreeing, List<Solution> runAlready)
            throws IOException {
        List<Solution> others = new ArrayList<>(context.solutions());
        others.removeAll(runAlready);
        List<CaseResult> results = session.inParallel(others, solution -> session.judge(problem, solution, test));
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
                    && !runAlready.isEmpty()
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
        session.info("Saved " + origin + " as " + test.name() + " (" + Names.ofFile(file) + ")");
        session.hints.ofText(test.input(), "the input of " + test.name()).ifPresent(session::report);
        warnIfUnconfirmed(test, agreeing);
        tellWhatItCatches(others, results);
        return true;
    }

    private boolean refuseAnswer(String origin, String cause, TestCase test) throws IOException {
        context.showError(
                origin + ": " + cause + ":", Excerpts.head(test.answer()).text().stripTrailing());
        refuse(
                origin,
                cause,
                "give the answer with " + session.flag(Option.ANSWER) + ", name the solution to trust with "
                        + session.flag(Option.REFERENCE) + ", or move it to submissions/accepted");
        return false;
    }

    private void warnIfUnconfirmed(TestCase test, Set<Solution> agreeing) throws IOException {
        if (agreeing.size() == 1) {
            String message = "The answer of " + test.name() + " is unconfirmed: only "
                    + agreeing.iterator().next().name() + " gave it, and nothing confirmed it";
            String remedy = "check it, or add a second solution. It is:";
            session.report(Diagnostic.warning(message, remedy)
                    .withDetails(Excerpts.head(test.answer()).text().stripTrailing()));
        }
    }

    private void skipDuplicate(String origin, String name, @Nullable Path knownAnswer) {
        Predicate<TestCase> disagrees = test -> test.name().equals(name)
                && knownAnswer != null
                && !session.check(problem, test, knownAnswer).accepts();
        if (problem.validation().isBatch() && problem.cases().stream().anyMatch(disagrees)) {
            String remedy = "correct that case's answer if it is wrong";
            refuse(origin, name + " has this input, but another answer", remedy);
        } else {
            session.warn(origin + " is already there, as " + name, "nothing is saved for it");
        }
    }

    /** Returns null after a refusal. Adds the solutions that give this answer to the set. */
    private @Nullable TestCase answered(String origin, TestCase unanswered, Set<Solution> agreeing) throws IOException {
        List<SolutionOutput> outputs = session.inParallel(answerSources, solution -> context.run(solution, unanswered));
        SolutionOutput first = outputs.get(0);
        String source = first.solution().name();
        if (!first.accepted() || Files.size(first.file()) == 0) {
            return refuse(origin, source + (first.accepted() ? " prints nothing" : " gives no answer"), outputs);
        }
        TestCase test = problem.data().newCase(unanswered.name(), unanswered.input(), session.cleanCopy(first.file()));
        List<SolutionOutput> checked = session.inParallel(outputs, output -> context.check(output, test));
        if (!checked.get(0).accepted()) {
            return refuse(origin, "the validator rejects the output of " + source, checked);
        }
        List<SolutionOutput> different = new ArrayList<>(checked);
        different.removeIf(SolutionOutput::accepted);
        if (reference == null && !different.isEmpty()) {
            return refuse(origin, "the solutions disagree", checked);
        }
        checked.stream().filter(SolutionOutput::accepted).forEach(output -> agreeing.add(output.solution()));
        different.forEach(output -> warnOfFailure(output.solution(), output.verdict(), test.name(), output.message()));
        return test;
    }

    private @Nullable TestCase refuse(String origin, String cause, List<SolutionOutput> outputs) throws IOException {
        session.report(Diagnostic.error(cause, "").about(origin));
        Map<String, String> namesByText = new LinkedHashMap<>();
        for (SolutionOutput output : outputs) {
            // The difference may lie beyond the start that is shown.
            String text =
                    output.describe().stripTrailing() + (output.verdict() == Verdict.WA ? "\n" + output.message() : "");
            namesByText.merge(text, output.solution().name(), (earlier, name) -> earlier + ", " + name);
        }
        namesByText.forEach((text, names) -> context.showError(names + ":", text));
        String remedy = "correct that, give the answer with " + session.flag(Option.ANSWER)
                + ", or name the solution to trust with " + session.flag(Option.REFERENCE);
        refuse(origin, cause, remedy);
        return null;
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
                warnOfFailure(solution, Objects.requireNonNull(run.verdict()), run.name(), run.message());
            } else if (run.failed() && run.cpuMillis() != null) {
                caught.add(solution.name() + " (" + run.verdict() + ")");
            }
            missedOne |= run.accepted() && !solution.expectation().demandsAccepted();
        }
        if (!caught.isEmpty() || missedOne) {
            session.info(
                    "  It catches " + (caught.isEmpty() ? "none of the wrong solutions" : String.join(", ", caught)));
        }
    }

    private void warnOfFailure(Solution solution, Verdict verdict, String test, String details) {
        String verify = session.frontEnd().name(Goal.VERIFY);
        String message = solution.name() + " gets " + verdict + " on " + test + ", which " + verify + " will report";
        session.report(Diagnostic.warning(message, "").withDetails(details));
    }
}
