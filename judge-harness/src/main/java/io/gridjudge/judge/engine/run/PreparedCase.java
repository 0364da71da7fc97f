package io.gridjudge.judge.engine.run;

import io.gridjudge.judge.engine.check.OutputChecker;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.program.BuiltAuxiliary;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A job with its programs built and its case's files clean. */
record PreparedCase(Job job, Program program, List<BuiltAuxiliary> validators, TestCase test, RunFiles files) {
    static PreparedCase of(Job job, RunFiles files) throws IOException {
        Engine engine = job.ready().engine;
        Program program = engine.builds.of(job.ready().targetOf(job.solution()));
        return new PreparedCase(
                job,
                program,
                engine.builds.outputValidators(job.problem()),
                engine.cleanCases.clean(job.test()),
                files);
    }

    Engine engine() {
        return job.ready().engine;
    }

    /** Returns the programs that take part in a run. */
    List<Program> programs() {
        Stream<BuiltAuxiliary> peers = job.problem().validation().isBatch() ? Stream.empty() : validators.stream();
        return Stream.concat(Stream.of(program), peers.map(BuiltAuxiliary::program))
                .toList();
    }

    OutputChecker newChecker(RunFiles checkersFiles) throws IOException {
        // A validator might load a student's file in place of a library.
        boolean showsSources = job.problem().ioFiles().holdsSources()
                && !(program.confinement().confines() && job.solution().isUngraded());
        return new OutputChecker(
                job.problem().validation(),
                validators,
                test,
                showsSources ? program : null,
                checkersFiles,
                engine().runner);
    }
}
