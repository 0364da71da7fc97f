package io.gridjudge.judge.problem;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The arguments that programs get for a case. As the name of a validator, the empty text stands for all. */
public record CaseSettings(
        List<String> forSolution,
        String outputValidatorName,
        List<String> forOutputValidator,
        Map<String, List<String>> forInputValidators) {
    public boolean asksFor(AuxiliaryProgram outputValidator) {
        return outputValidatorName.isEmpty() || outputValidator.isCalled(outputValidatorName);
    }

    public List<String> forInputValidator(AuxiliaryProgram validator) {
        Stream<String> names =
                forInputValidators.keySet().stream().filter(name -> name.isEmpty() || validator.isCalled(name));
        List<String> own = names.findFirst().map(forInputValidators::get).orElse(List.of());
        return Stream.concat(own.stream(), forSolution.stream()).toList();
    }

    /** Returns what any program gets. */
    public List<String> allArguments() {
        return Stream.concat(Stream.of(forSolution, forOutputValidator), forInputValidators.values().stream())
                .flatMap(List::stream)
                .toList();
    }
}
