package io.gridjudge.judge.problem;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The arguments that programs get for a case.
 *
 * @param outputValidatorName the one output validator to run; empty for all
 * @param forInputValidators by validator name; the empty name stands for all
 */
public record CaseSettings(
        List<String> forSolution,
        String outputValidatorName,
        List<String> forOutputValidator,
        Map<String, List<String>> forInputValidators) {
    public boolean asksFor(AuxiliaryProgram outputValidator) {
        return outputValidatorName.isEmpty() || outputValidator.isCalled(outputValidatorName);
    }

    public List<String> forInputValidator(AuxiliaryProgram validator) {
        List<String> own = forInputValidators.entrySet().stream()
                .filter(entry -> entry.getKey().isEmpty() || validator.isCalled(entry.getKey()))
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse(List.of());
        return Stream.concat(own.stream(), forSolution.stream()).toList();
    }
}
