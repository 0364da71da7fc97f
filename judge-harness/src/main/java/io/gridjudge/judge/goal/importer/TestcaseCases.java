package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.engine.compile.Builds.BuildResult;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cases of a problem of testcase.ac: its fixed inputs, those of its single generators, and some seeds of each
 * generator. Answers are the stored ones, or else those on which its references agree.
 */
final class TestcaseCases {
    private static final int SEEDS = 20;
    // The archive holds a rejected solution against this many seeds of each generator.
    private static final int SEEDS_FOR_REJECTING = 100;
    // Only the output matters here, and this machine may be much slower than the archive's.
    private static final int TIME_FACTOR = 10;

    /** The answer is null unless the archive stores it. */
    private record Input(
            String name, IOSupplier<Path> file, @Nullable Path answer) {}

    private final TestcaseProblem source;
    private final NewFolder folder;
    private final Call call;
    private final ReadyProblem ready;
    private final List<Solution> references = new ArrayList<>();
    private final List<Solution> uncaught = new ArrayList<>();
    private final Set<String> digests = new HashSet<>();
    private final List<String> invalid = new ArrayList<>();
    private int cases;

    /** The folder has the problem's programs, and settings that name them. */
    TestcaseCases(TestcaseProblem source, NewFolder folder, Call call) throws IOException {
        this.source = source;
        this.folder = folder;
        this.call = call;
        Problem problem = ProblemFolders.readAlone(call.source, folder.path);
        ready = Preparation.withTimeLimit(
                call.engine, problem, problem.solutions(), problem.limits().cpuTime());
    }

    void write() throws IOException {
        buildPrograms();
        List<Input> inputs = fixedInputs();
        if (references.isEmpty()) {
            inputs.removeIf(input -> input.answer() == null);
        } else {
            inputs.addAll(generatedInputs(0, SEEDS));
        }
        for (Made made : call.workers.inParallel(inputs, this::make)) {
            if (isNewAndValid(made)) {
                save(made);
                catchesAnother(made);
            }
        }
        for (Input input : references.isEmpty() ? List.<Input>of() : generatedInputs(SEEDS, SEEDS_FOR_REJECTING)) {
            Made made = uncaught.isEmpty() ? null : make(input);
            if (made != null && isNewAndValid(made) && catchesAnother(made)) {
                save(made);
            }
        }
        for (Solution solution : uncaught) {
            setAside(solution, "no case that could be made rejects it on this machine");
        }
        warnOfGaps();
    }

    private void buildPrograms() throws IOException {
        Problem problem = ready.problem;
        // All at once, since compiling is most of an import's time.
        List<IOSupplier<Object>> builds = new ArrayList<>();
        problem.auxiliaries()
                .filter(program -> !source.sources("correct").isEmpty()
                        || !problem.generators().runnable().contains(program))
                .forEach(program -> builds.add(() -> {
                    ready.auxiliaries.build(List.of(program));
                    return program;
                }));
        problem.solutions().forEach(solution -> builds.add(() -> ready.build(solution)));
        call.workers.inParallel(builds, IOSupplier::get);
        for (Solution solution : problem.solutions()) {
            BuildResult build = ready.build(solution);
            if (build.succeeded()) {
                (solution.mustBeAccepted() ? references : uncaught).add(solution);
            } else if (references.isEmpty() && solution.name().endsWith("/" + lastOf(source.sources("correct")))) {
                throw source.tree
                        .fault("none of its references can be run here", "install what " + solution.name() + " needs")
                        .withDetails(build.message());
            } else {
                setAside(solution, "it cannot be run here (" + ProgramOutput.firstLine(build.message()) + ")");
            }
        }
    }

    private static String lastOf(List<String> names) {
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }

    /** Left where it is, it would fail every verification. */
    private void setAside(Solution solution, String reason) throws IOException {
        Path aside = Files.createDirectories(folder.path.resolve("solution"))
                .resolve(FilenameUtils.getName(solution.name()));
        Files.move(folder.path.resolve("submissions").resolve(solution.name()), aside);
        source.warn(solution.name() + " is kept in solution/ and not judged, since " + reason, "");
    }

    private List<Input> fixedInputs() {
        Map<String, Path> files = source.tree.files();
        if (source.hasNoInput()) {
            return new ArrayList<>(List.of(new Input("secret/no-input", () -> Files.createFile(call.newFile()), null)));
        }
        List<String> names = files.keySet().stream()
                .filter(name -> !name.contains("/")
                        && (name.startsWith("testcase") || name.contains(".in"))
                        && !name.matches("(correct|rejected|generator|singlegen)[_.].*"))
                .toList();
        Function<String, String> answerOf =
                name -> name.contains(".in") ? Strings.CS.replaceOnce(name, ".in", ".out") : "";
        Set<String> answers = names.stream().map(answerOf).collect(Collectors.toSet());
        List<Input> inputs = new ArrayList<>();
        names.stream()
                .filter(name -> !answers.contains(name))
                // Of two equal inputs the first stays, which should be the one with an answer.
                .sorted(Comparator.comparing((String name) -> !files.containsKey(answerOf.apply(name)))
                        .thenComparing(Names.IN_NATURAL_ORDER))
                .forEach(name -> inputs.add(new Input(
                        (name.startsWith("sample") ? "sample/" : "secret/")
                                + name.replaceFirst("(\\.in)?(\\.txt)?$", ""),
                        () -> call.engine.files.cleanCopy(source.tree.root().resolve(name)),
                        files.get(answerOf.apply(name)))));
        for (AuxiliaryProgram single : generators("singlegen")) {
            inputs.add(new Input(
                    "secret/" + single.name().replace('.', '_'),
                    () -> ready.auxiliaries.generate(single, null),
                    files.get(single.name() + ".out")));
        }
        return inputs;
    }

    private List<AuxiliaryProgram> generators(String role) {
        return ready.problem.generators().runnable().stream()
                .filter(program -> program.name().startsWith(role))
                .toList();
    }

    private List<Input> generatedInputs(int firstSeed, int endSeed) {
        return IntStream.range(firstSeed, endSeed)
                .boxed()
                .flatMap(seed -> generators("generator").stream()
                        .map(generator -> new Input(
                                "secret/%s-%02d"
                                        .formatted(
                                                generator
                                                        .name()
                                                        .replace('.', '_')
                                                        .replaceFirst("_cpp$", ""),
                                                seed),
                                () -> ready.auxiliaries.generate(generator.drawing(seed, 1), null),
                                null)))
                .toList();
    }

    /** The objection is the validator's, and null for a valid input. */
    private record Made(TestCase test, @Nullable String objection) {}

    private Made make(Input input) throws IOException {
        Path file = input.file().get();
        if (input.answer() == null) {
            Oracle.Answer answer = new Oracle(ready, references)
                    .withLimits((solution, own) -> generous(own))
                    .ask(input.name(), file);
            answer.dissent().ifPresent(reply -> {
                throw disagreement(
                        reply.solution(),
                        reply.run(),
                        reply.solution().equals(references.get(0))
                                ? "the checker"
                                : "the answer of " + references.get(0).name());
            });
            return new Made(answer.test(), answer.objection());
        }
        TestCase test = ready.problem.data().newCase(input.name(), file, call.engine.files.cleanCopy(input.answer()));
        InputValidation validation = ready.auxiliaries.validate(test, false);
        for (Solution reference : validation.valid() ? references : List.<Solution>of()) {
            CaseResult run = CaseResults.requireJudged(ready.job(reference, test)
                    .withLimits(generous(ready.limitsFor(reference)))
                    .judge());
            if (!run.accepted()) {
                throw disagreement(reference, run, "the stored answer");
            }
        }
        return new Made(test, validation.valid() ? null : validation.objection());
    }

    private static Limits generous(Limits own) {
        return new Limits(
                own.cpuTime().multipliedBy(TIME_FACTOR),
                Math.max(2 * own.memoryKiB(), 1 << 20),
                own.outputBytes(),
                null);
    }

    private JudgeException disagreement(Solution reference, CaseResult run, String other) {
        String cause = run.verdict() == Verdict.WA ? " disagrees with " + other : " gets " + run.verdict();
        return source.tree
                .fault(reference.name() + cause + " on " + run.name(), "correct or remove the one that is wrong")
                .withDetails(run.message());
    }

    private boolean isNewAndValid(Made made) {
        if (made.objection() != null) {
            invalid.add(made.test().name() + " ("
                    + made.objection().lines().skip(1).findFirst().orElse("") + ")");
        }
        return made.objection() == null && digests.add(Digests.of(made.test().input()));
    }

    private void save(Made made) throws IOException {
        folder.addData(
                () -> Files.newInputStream(made.test().input()), made.test().name() + ".in");
        folder.addData(
                () -> Files.newInputStream(made.test().answer()), made.test().name() + ".ans");
        cases++;
    }

    /** Tells whether a rejected solution that has passed so far fails on it. */
    private boolean catchesAnother(Made made) {
        return uncaught.removeIf(solution -> CaseResults.requireJudged(
                        ready.job(solution, made.test()).judge())
                .failed());
    }

    private void warnOfGaps() {
        if (!invalid.isEmpty()) {
            source.warn("Left out, as its validator refuses them: " + Shortlist.inOneLine(invalid, 3), "");
        }
        if (references.isEmpty()) {
            source.warn(
                    "It has no reference solution, so "
                            + (cases == 0
                                    ? "no input has an answer, and solutions can only be compiled"
                                    : "solutions are judged only on " + Quantities.count(cases, "case")
                                            + " with a stored answer"),
                    "put one that you trust in submissions/accepted, and " + call.frontEnd.name(Goal.ADD)
                            + " makes cases with its generators");
        }
    }
}
