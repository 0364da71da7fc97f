package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.check.CheckResult;
import io.gridjudge.judge.engine.check.OutputChecker;
import io.gridjudge.judge.engine.compile.Builds;
import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.engine.process.Workers;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.BuiltAuxiliary.InputValidation;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Runs validators and generators apart from any solution. */
record AuxiliaryRunner(Builds builds, ProcessRunner runner, Workers workers, WorkDirectory workDirectory) {
    private static final long MAX_GENERATED_BYTES = 256 << 20;

    CheckResult check(Problem problem, TestCase test, Path output) throws IOException {
        List<BuiltAuxiliary> validators = builds.outputValidators(problem);
        return run(
                validators,
                runFiles -> new OutputChecker(problem.validation(), validators, test, null, runFiles, runner)
                        .check(test.input(), output));
    }

    InputValidation validate(Problem problem, TestCase test) throws IOException {
        for (AuxiliaryProgram source : problem.validation().inputValidators()) {
            BuiltAuxiliary validator =
                    builds.of(problem, source, problem.validation().preparationLimits());
            InputValidation validation = run(List.of(validator), runFiles -> {
                ProcessSpec spec = validator.spec(
                        test.settings().forInputValidator(source), test.input(), runFiles, Duration.ZERO);
                validator.program().copySourcesTo(spec.directory());
                test.copyFilesTo(spec.directory());
                return InputValidation.of(validator, runner.run(spec), spec, runner.faults());
            });
            if (!validation.valid()) {
                return validation;
            }
        }
        return InputValidation.VALID;
    }

    Path generate(Problem problem, AuxiliaryProgram source, @Nullable Path folder) throws IOException {
        Limits plain = problem.validation().preparationLimits();
        BuiltAuxiliary generator =
                builds.of(problem, source, new Limits(plain.cpuTime(), plain.memoryKiB(), MAX_GENERATED_BYTES, null));
        return run(List.of(generator), runFiles -> {
            Path nothing = Files.createFile(runFiles.newPath("empty"));
            ProcessSpec spec = generator.spec(List.of(), nothing, runFiles, Duration.ZERO);
            if (folder != null) {
                FileTrees.copyFollowingLinks(folder, spec.directory());
            }
            Measurement run = runner.run(spec);
            if (!run.succeeded()) {

                throw new JudgeException(
                        "the generator failed when called as \"" + source.commandLine() + '"',
                        "it has to print one input and exit with 0: " + generator.describeEnd(run, spec));
            }
            if (folder != null) {
                FileTrees.copyFollowingLinks(spec.directory(), folder);
            }
            Path input = workDirectory.newPath("file");
            CleanText.copy(spec.output(), input);
            return input;
        });
    }

    private <T> T run(List<BuiltAuxiliary> auxiliaries, IOFunction<RunFiles, T> work) throws IOException {
        List<Program> programs =
                auxiliaries.stream().map(BuiltAuxiliary::program).toList();
        return workers.besideOthers(() -> ProgramFolder.isolate(programs, () -> {
            try (RunFiles runFiles = new RunFiles(workDirectory)) {
                return work.apply(runFiles);
            }
        }));
    }
}
