package io.gridjudge.judge.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem folder, read.
 *
 * @param timeLimitRules null unless the folder claims to be a package of the format
 * @param notJudged what looks like a solution but cannot be run, each with the reason
 */
public record Problem(
        String name,
        Path folder,
        Limits limits,
        Map<String, Allowance> allowances,
        @Nullable TimeLimitRules timeLimitRules,
        IoFiles ioFiles,
        TestData data,
        ValidationConfig validation,
        Generators generators,
        List<Solution> solutions,
        List<String> notJudged,
        List<String> warnings) {
    public Problem {
        allowances = Map.copyOf(allowances);
        solutions = List.copyOf(solutions);
        notJudged = List.copyOf(notJudged);
        warnings = List.copyOf(warnings);
    }

    public List<TestCase> cases() {
        return data.cases();
    }

    /** Returns the problem's limits with the allowance for the solution's language. */
    public Limits limitsFor(Solution solution) {
        Allowance allowance = allowances.get(solution.code().language().name());
        return allowance == null ? limits : allowance.applyTo(limits);
    }

    public Problem withTimeLimit(Duration time) {
        return with(limits.withCpuTime(time), validation, List.of());
    }

    /** Leaves out the input validators in other languages, each with a warning. */
    public Problem withInputValidatorsIn(Predicate<Language> usable) {
        Map<Boolean, List<AuxiliaryProgram>> byUse = validation.inputValidators().stream()
                .collect(Collectors.partitioningBy(
                        validator -> usable.test(validator.code().language())));
        List<String> leftOut = byUse.getOrDefault(false, List.of()).stream()
                .map(AuxiliaryProgram::name)
                .toList();
        ValidationConfig narrowed = new ValidationConfig(
                byUse.getOrDefault(true, List.of()),
                Stream.concat(validation.unrunInputValidators().stream(), leftOut.stream())
                        .toList(),
                validation.outputValidators(),
                validation.interactive(),
                validation.passes(),
                validation.limits());
        return with(
                limits,
                narrowed,
                leftOut.stream()
                        .map(validator -> "the input validator " + validator
                                + " is not run: judge.languages leaves out its language")
                        .toList());
    }

    /** Returns a problem with these limits, and no cases, validators or files of its own. */
    public Problem limitsOnly() {
        ValidationConfig plain = new ValidationConfig(List.of(), List.of(), List.of(), false, 1, validation.limits());
        return new Problem(
                name,
                folder,
                limits,
                allowances,
                null,
                IoFiles.STANDARD,
                TestData.NONE,
                plain,
                generators,
                List.of(),
                List.of(),
                List.of());
    }

    public Problem withWarnings(List<String> more) {
        return with(limits, validation, more);
    }

    private Problem with(Limits newLimits, ValidationConfig newValidation, List<String> moreWarnings) {
        List<String> all =
                Stream.concat(warnings.stream(), moreWarnings.stream()).toList();
        return new Problem(
                name,
                folder,
                newLimits,
                allowances,
                timeLimitRules,
                ioFiles,
                data,
                newValidation,
                generators,
                solutions,
                notJudged,
                all);
    }
}
