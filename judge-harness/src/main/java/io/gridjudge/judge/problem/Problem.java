package io.gridjudge.judge.problem;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.problem.Limits.Allowance;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem folder, read. It has rules of timing only if it claims to be a package of the format. Its sandbox is what all settings come to. */
public record Problem(
        String name,
        Path folder,
        Sandbox sandbox,
        Limits limits,
        Map<String, Allowance> allowances,
        @Nullable TimeLimitRules timing,
        IoFiles ioFiles,
        TestData data,
        ValidationConfig validation,
        Generators generators,
        List<Solution> solutions,
        List<Diagnostic> notJudged,
        List<Diagnostic> warnings) {

    public List<TestCase> cases() {
        return data.cases();
    }

    /** Returns its validators and generators. */
    public Stream<AuxiliaryProgram> auxiliaries() {
        return Stream.of(validation.inputValidators(), validation.outputValidators(), generators.runnable())
                .flatMap(List::stream);
    }

    /** Tells whether a solution is built and run in the sandbox. */
    public boolean confines(Solution solution) {
        return sandbox == Sandbox.ON || (sandbox == Sandbox.AUTO && solution.isUngraded());
    }

    public Limits limitsFor(Solution solution) {
        Allowance allowance = allowances.get(solution.code().language().name());
        return allowance == null ? limits : allowance.applyTo(limits);
    }

    public boolean derivesTimeLimit() {
        return timing != null && timing.derived();
    }

    public Problem withTimeLimit(Duration time) {
        return with(limits.withCpuTime(time), ioFiles, data, validation);
    }

    /** Returns a problem whose limits no allowance adds to. */
    public Problem withLimitsForAll(Limits exact) {
        return new Problem(
                name,
                folder,
                sandbox,
                exact,
                Map.of(),
                timing,
                ioFiles,
                data,
                validation,
                generators,
                solutions,
                notJudged,
                warnings);
    }

    /** Returns a problem with these limits, and no cases, validators or files of its own. */
    public Problem limitsOnly() {
        ValidationConfig plain = new ValidationConfig(
                List.of(), List.of(), List.of(), false, 1, validation.limits(), ValidationConfig.Points.NONE);
        return with(limits, IoFiles.STANDARD, TestData.NONE, plain);
    }

    private Problem with(Limits limit, IoFiles io, TestData data, ValidationConfig check) {
        return new Problem(
                name,
                folder,
                sandbox,
                limit,
                allowances,
                timing,
                io,
                data,
                check,
                generators,
                solutions,
                notJudged,
                warnings);
    }

    /** The programs that make inputs for a problem, and why each other file among them cannot be run. */
    public record Generators(List<AuxiliaryProgram> runnable, List<Diagnostic> unrunnable) {}

    /**
     * The files of a solution's working directory: those that it uses in place of standard input and output, and others.
     *
     * @param holdsSources whether the solution's sources are there, and in the output validator's too
     * @param allCountAsOutput whether all that it writes there counts towards the output limit together
     */
    public record IoFiles(
            @Nullable String inputFile, @Nullable String outputFile, boolean holdsSources, boolean allCountAsOutput) {
        public static final IoFiles STANDARD = new IoFiles(null, null);

        public IoFiles(@Nullable String inputFile, @Nullable String outputFile) {
            this(inputFile, outputFile, false, false);
        }

        public static boolean isPlainName(String name) {
            return name.matches("(?!\\.\\.?$)[^/\\\\:\\p{Cntrl}]+");
        }
    }
}
