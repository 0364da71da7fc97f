package io.gridjudge.judge.author;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.execution.NameFilter;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.importer.CaseFileName;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.ControlChars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Adds cases to a problem, with answers that its solutions agree on or that the user stands for. */
public final class CaseAdder {
    private static final int MAX_SEEDS = 10_000;
    private static final Pattern SEEDS = Pattern.compile("(\\d{1,9})(?:\\s*(?:\\.\\.|-)\\s*(\\d{1,9}))?");

    private final AuthoringContext subject;
    private final Problem problem;
    private final Console console;
    private final CaseStore store;
    private final @Nullable String caseName;
    private final @Nullable Solution reference;
    private final List<String> refusals = new ArrayList<>();

    public CaseAdder(AuthoringContext subject, @Nullable String caseName, @Nullable String referenceName)
            throws IOException {
        this.subject = subject;
        this.caseName = caseName;
        problem = subject.problem();
        console = subject.console();
        store = new CaseStore(problem, subject.session());
        reference = referenceName == null ? null : subject.reference(referenceName);
    }

    /** Returns one line for each input that was not saved, though it was new. */
    public List<String> refusals() {
        return List.copyOf(refusals);
    }

    public void addFrom(Path input, @Nullable Path answer) throws IOException {
        List<Path> inputs = Files.isDirectory(input) ? inputsIn(input) : List.of(readable("judge.input", input));
        if (answer != null && (inputs.size() > 1 || reference != null)) {
            throw new JudgeException(
                    "judge.answer is the answer to one input; name one file, and leave out judge.reference");
        }
        Path known = answer == null ? null : store.cleanCopy(readable("judge.answer", answer));
        prepare(known != null);
        for (Path file : inputs) {
            String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
            add(BrokenProblemException.shown(file).toString(), stem, inputs.size() > 1, store.cleanCopy(file), known);
        }
    }

    private static Path readable(String property, Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new JudgeException(property + ": " + file + " is no readable file; correct the path");
        }
        return file;
    }

    private List<Path> inputsIn(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder.toRealPath())) {
            Path top = folder.toRealPath();
            files = all.filter(file -> Files.isRegularFile(file)
                            && !top.relativize(file).toString().matches("(?s)(.*[/\\\\])?\\..*"))
                    .sorted()
                    .toList();
        }
        Map<Boolean, List<Path>> byUse = files.stream().collect(Collectors.partitioningBy(CaseAdder::mayBeInput));
        List<Path> inputs = byUse.getOrDefault(true, List.of());
        if (inputs.isEmpty()) {
            throw new JudgeException("judge.input: " + folder + " holds no input; name a file, or a folder of inputs");
        }
        byUse.getOrDefault(false, List.of())
                .forEach(file -> console.warn(ControlChars.escape(BrokenProblemException.shown(file)
                        + " is not read, as it looks like no input; a known answer goes in judge.answer")));
        return inputs;
    }

    private static boolean mayBeInput(Path file) {
        String name = String.valueOf(file.getFileName());
        return CaseFileName.of(name, Set.of())
                .map(CaseFileName::isInput)
                .orElse(!name.matches("(?i)readme.*|.*\\.(md|java|c|cpp|py|sh|yaml|json|zip)"));
    }

    /** Without a size, each seed has one of its own. */
    public void addGenerated(String seeds, @Nullable Integer size, NameFilter generatorNames) throws IOException {
        List<AuxiliaryProgram> generators = subject.generators(generatorNames);
        List<Integer> numbers = parseSeeds(seeds);
        prepare(false);
        for (int seed : numbers) {
            // 37 and 100 have no common factor, so any hundred seeds in a row have every size.
            int sizeOfSeed = Objects.requireNonNullElse(size, 1 + seed % 100 * 37 % 100);
            Path input =
                    subject.session().generate(problem, generators.get(seed % generators.size()), seed, sizeOfSeed);
            add("seed " + seed, "seed-" + seed, numbers.size() > 1, input, null);
        }
    }

    private static List<Integer> parseSeeds(String text) {
        List<Integer> seeds = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher range = SEEDS.matcher(part.strip());
            int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int last =
                    range.matches() ? Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1))) : -1;
            if (last < first || last - first + seeds.size() >= MAX_SEEDS) {
                throw new JudgeException(
                        "judge.seeds is \"" + text + "\"; give up to " + MAX_SEEDS + " seeds, as in 1..20 or 3,7");
            }
            IntStream.rangeClosed(first, last).forEach(seeds::add);
        }
        return seeds;
    }

    private List<Solution> answerSources() {
        return Stream.concat(Stream.ofNullable(reference), subject.accepted().stream())
                .distinct()
                .toList();
    }

    private void prepare(boolean answerIsKnown) {
        if (answerIsKnown) {
            return;
        }
        if (!problem.validation().isBatch()) {
            throw new JudgeException(
                    "no solution's output is the answer file of an interactive or multi-pass problem; give it with -Djudge.answer, even if it is empty");
        }
        if (answerSources().isEmpty()) {
            throw new JudgeException(
                    problem.name()
                            + " has no solution that is expected to be accepted; add one, or give -Djudge.answer or -Djudge.reference");
        }
        subject.requireBuilt(reference == null ? answerSources() : List.of(reference));
        subject.doubtAbout(answerSources().get(0)).ifPresent(doubt -> {
            if (reference == null) {
                throw new JudgeException(doubt + "; mend it, or give -Djudge.answer or -Djudge.reference");
            }
            console.warn(ControlChars.escape(doubt));
        });
    }

    void add(String origin, String stem, boolean isOneOfMany, Path input, @Nullable Path knownAnswer)
            throws IOException {
        Optional<String> twin = store.caseWith(input);
        Optional<TestCase> stored = problem.cases().stream()
                .filter(test -> twin.equals(Optional.of(test.name())))
                .findFirst();
        if (knownAnswer != null
                && stored.isPresent()
                && problem.validation().isBatch()
                && subject.session().check(problem, stored.get(), knownAnswer).failed()) {
            refusals.add(origin + ": " + stored.get().name()
                    + " has this input, but another answer; correct that case's answer if it is wrong");
            return;
        }
        if (twin.isPresent()) {
            console.warn(
                    ControlChars.escape(origin + " is already there, as " + twin.get() + "; nothing is saved for it"));
            return;
        }
        String name = caseName == null
                ? store.freeName(stem)
                : store.chosenName(caseName + (caseName.endsWith("/") ? stem : isOneOfMany ? "-" + stem : ""));
        TestCase unanswered = problem.data().newCase(name, input, input);
        Optional<String> objection = subject.objectionTo(unanswered);
        if (objection.isPresent()) {
            AuthoringContext.show(console::error, origin + " is not a valid input", objection.get());
            refusals.add(origin + ": not a valid input; correct it, or the validator");
            return;
        }
        Optional<TestCase> test = knownAnswer == null
                ? answered(origin, unanswered)
                : Optional.of(problem.data().newCase(name, input, knownAnswer));
        if (test.isPresent()) {
            List<Solution> others = subject.solutions().stream()
                    .filter(solution -> knownAnswer != null || !answerSources().contains(solution))
                    .toList();
            List<CaseResult> results = subject.session()
                    .inParallel(others, solution -> subject.session().judge(problem, solution, test.get()));
            console.info(ControlChars.escape("Saved " + origin + " as " + name + " ("
                    + BrokenProblemException.shown(store.save(test.get())) + ")"));
            tellWhatItCatches(others, results);
        }
    }

    private Optional<TestCase> answered(String origin, TestCase unanswered) throws IOException {
        List<SolutionOutput> heard =
                subject.session().inParallel(answerSources(), solution -> subject.hear(solution, unanswered));
        SolutionOutput first = heard.get(0);
        if (!first.result().accepted()) {
            return refuse(origin, first.solution().name() + " gives no answer", heard);
        }
        if (Files.size(first.output()) == 0) {
            return refuse(origin, first.solution().name() + " prints nothing", heard);
        }
        TestCase test = problem.data().newCase(unanswered.name(), unanswered.input(), store.cleanCopy(first.output()));
        List<SolutionOutput> checked = subject.session().inParallel(heard, said -> subject.check(said, test));
        if (!checked.get(0).result().accepted()) {
            return refuse(
                    origin,
                    "the validator rejects the output of " + first.solution().name(),
                    checked);
        }
        List<SolutionOutput> dissenters =
                checked.stream().filter(said -> !said.result().accepted()).toList();
        if (reference == null && !dissenters.isEmpty()) {
            return refuse(origin, "the solutions disagree", checked);
        }
        dissenters.forEach(said -> showExposed(said.solution(), said.result()));
        return Optional.of(test);
    }

    private Optional<TestCase> refuse(String origin, String cause, List<SolutionOutput> heard) throws IOException {
        console.error(ControlChars.escape(origin + ": " + cause));
        Map<String, List<String>> namesByAccount = new LinkedHashMap<>();
        for (SolutionOutput said : heard) {
            // The difference may lie beyond the start that is shown.
            String difference =
                    said.result().verdict() == Verdict.WA ? "\n" + said.result().message() : "";
            namesByAccount
                    .computeIfAbsent(said.account().stripTrailing() + difference, account -> new ArrayList<>())
                    .add(said.solution().name());
        }
        namesByAccount.forEach(
                (account, names) -> AuthoringContext.show(console::error, String.join(", ", names) + ":", account));
        refusals.add(
                origin + ": " + cause
                        + "; mend that, give the answer with -Djudge.answer, or name the solution to trust with -Djudge.reference");
        return Optional.empty();
    }

    private void tellWhatItCatches(List<Solution> solutions, List<CaseResult> results) {
        List<String> caught = new ArrayList<>();
        List<String> missed = new ArrayList<>();
        for (int i = 0; i < solutions.size(); i++) {
            Solution solution = solutions.get(i);
            CaseResult result = results.get(i);
            if (result.failed()
                    && !solution.expectation().permits(Objects.requireNonNull(result.verdict()), result.name())) {
                showExposed(solution, result);
            } else if (result.failed() && result.cpuMillis() != null) {
                caught.add(solution.name() + " (" + result.verdict() + ")");
            } else if (result.accepted() && !solution.expectation().demandsAccepted()) {
                missed.add(solution.name());
            }
        }
        if (!caught.isEmpty() || !missed.isEmpty()) {
            console.info(ControlChars.escape(
                    caught.isEmpty()
                            ? "  It catches none of the wrong solutions"
                            : "  It catches " + String.join(", ", caught)));
        }
    }

    private void showExposed(Solution solution, CaseResult result) {
        AuthoringContext.show(
                console::warn,
                solution.name() + " gets " + result.verdict() + " on " + result.name()
                        + ", which judge:verify will report",
                result.message());
    }
}
