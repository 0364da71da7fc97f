package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.check.OutputChecker;
import io.gridjudge.judge.engine.compile.EmptyPrograms;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a problem's validators and generators apart from any solution. */
public record Auxiliaries(Engine engine, Problem problem) {
    private static final long MAX_GENERATED_BYTES = 256 << 20;

    /** Throws {@link JudgeException} if one does not compile. */
    public void build(List<AuxiliaryProgram> programs) throws IOException {
        engine.workers.inParallel(
                programs,
                program ->
                        engine.builds.of(problem, program, problem.validation().limits()));
    }

    /** Throws {@link JudgeException} if one does not compile. */
    public List<BuiltAuxiliary> buildOutputValidators() throws IOException {
        return engine.builds.outputValidators(problem);
    }

    public CheckResult check(TestCase given, Path output) {
        return engine.orFailure(CheckResult::new, () -> {
            TestCase test = engine.cleanCases.clean(given);
            List<BuiltAuxiliary> validators = buildOutputValidators();
            return engine.withAuxiliaries(
                    validators,
                    files -> new OutputChecker(problem.validation(), validators, test, null, files, engine.runner)
                            .check(test.input(), output));
        });
    }

    /** Validates the input as saved, or as solutions get it. Throws {@link JudgeException} if a validator gives no answer. */
    public InputValidation validate(TestCase given, boolean asSaved) throws IOException {
        TestCase test = asSaved ? given : engine.cleanCases.clean(given);
        InputSpec inputSpec = problem.validation().spec();
        Optional<String> objection =
                inputSpec == null ? Optional.empty() : inputSpec.objectionTo(test.input(), asSaved);
        if (objection.isPresent()) {
            return invalid(
                    test,
                    (given.input().startsWith(engine.files.root) ? "the input" : Names.ofFile(given.input())) + ":"
                            + objection.get());
        }
        for (AuxiliaryProgram source : problem.validation().inputValidators()) {
            BuiltAuxiliary validator =
                    engine.builds.of(problem, source, problem.validation().preparationLimits());
            InputValidation validation = engine.withAuxiliaries(List.of(validator), files -> {
                ProcessSpec spec =
                        validator.spec(test.settings().forInputValidator(source), test.input(), files, Duration.ZERO);
                validator.program().copySourcesTo(spec.directory());
                test.copyFilesTo(spec.directory());
                return InputValidation.of(validator, engine.runner.run(spec), spec, engine.runner.faults());
            });
            if (!validation.valid()) {
                return invalid(test, validation.objection());
            }
        }
        return InputValidation.VALID;
    }

    private InputValidation invalid(TestCase test, String objection) {
        return new InputValidation(
                false,
                objection
                        + engine.hints
                                .ofText(test.input(), "it")
                                .map(flaw -> "\n" + flaw)
                                .orElse(""));
    }

    /**
     * Returns a new file with what a generator prints, made clean, or throws {@link JudgeException}. If a folder is given, the
     * generator starts with that one's files, and leaves its own there.
     */
    public Path generate(AuxiliaryProgram source, @Nullable Path folder) throws IOException {
        Limits plain = problem.validation().preparationLimits();
        BuiltAuxiliary generator = engine.builds.of(
                problem, source, new Limits(plain.cpuTime(), plain.memoryKiB(), MAX_GENERATED_BYTES, null));
        return engine.withAuxiliaries(List.of(generator), files -> {
            ProcessSpec spec = withoutInput(generator, files);
            if (folder != null) {
                FileTrees.copyFollowingLinks(folder, spec.directory());
            }
            Measurement run = engine.runner.run(spec);
            if (!run.succeeded()) {
                throw new JudgeException(
                        "the generator failed when called as \"" + source.commandLine() + '"',
                        "it has to print one input and exit with 0: " + generator.describeEnd(run, spec));
            }
            if (folder != null) {
                FileTrees.copyFollowingLinks(spec.directory(), folder);
            }
            return engine.files.cleanCopy(spec.output());
        });
    }

    /** Returns the CPU times of a program that does nothing, in milliseconds; or none, if there is no such program that runs. */
    public List<Double> timeEmptyProgram(Language language, Limits limits, int runs) {
        return engine.orFailure((verdict, message) -> List.of(), () -> {
            Optional<Code.Sources> code = EmptyPrograms.in(language, engine.files.newPath("empty"));
            List<Measurement> measured = new ArrayList<>();
            while (code.isPresent() && measured.size() < runs) {
                var source = new AuxiliaryProgram("empty", code.get(), List.of(), AuxiliaryProgram.Convention.ICPC);
                BuiltAuxiliary empty = engine.builds.of(problem, source, limits);
                measured.add(
                        engine.withAuxiliaries(List.of(empty), files -> engine.runner.run(withoutInput(empty, files))));
            }
            return measured.stream()
                    .filter(Measurement::succeeded)
                    .map(run -> Quantities.millis(run.cpuTime()))
                    .toList();
        });
    }

    private static ProcessSpec withoutInput(BuiltAuxiliary program, RunFiles files) throws IOException {
        return program.spec(List.of(), Files.createFile(files.newPath("empty")), files, Duration.ZERO);
    }
}
