package io.gridjudge.judge.problem;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.problem.Limits.Allowance;
import io.gridjudge.judge.result.Submission;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem folder, read. It has rules of timing only if it claims to be a package of the format. Its sandbox is what all settings come to. Its time limit may yet have to be derived. */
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
        List<Submission> submissions,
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

    /** Adds the allowance of a solution's language to limits that hold for all. */
    public Limits withAllowance(Limits common, Solution solution) {
        Allowance allowance = allowances.get(solution.code().language().name());
        return allowance == null ? common : allowance.applyTo(common);
    }

    public boolean derivesTimeLimit() {
        return timing != null && timing.derived();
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

        public boolean areStandard() {
            return inputFile == null && outputFile == null && !holdsSources && !allCountAsOutput;
        }

        /** Returns the names, by their keys in a {@code judge.yaml}. */
        public Map<String, String> asSettings() {
            Map<String, String> settings = new TreeMap<>();
            Optional.ofNullable(inputFile).ifPresent(file -> settings.put("input_file", file));
            Optional.ofNullable(outputFile).ifPresent(file -> settings.put("output_file", file));
            return settings;
        }

        public static boolean isPlainName(String name) {
            return name.matches("(?!\\.\\.?$)[^/\\\\:\\p{Cntrl}]+");
        }
    }
}
