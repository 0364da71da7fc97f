package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.Constants;
import io.gridjudge.judge.problem.ValidatorFlags;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the YAML files of groups and cases, under the keys of every version of the format. */
final class CaseSettingsReader {
    private static final List<String> KEYS = Yaml.keys("""
            output_validator_args output_validator_flags input_validator_args input_validator_flags args on_reject
            grading grader_flags accept_score reject_score range max_score score_aggregation require_pass scoring
            full_feedback hint description static_validator_args static_validation_score input_visualizer_args
            output_visualizer_args
            """);

    private final FormatVersion version;
    private final Constants constants;
    private final List<AuxiliaryProgram> validators;
    private final List<String> warnings;
    private final List<String> problemFlags;

    CaseSettingsReader(Yaml problem, Constants constants, List<AuxiliaryProgram> validators, List<String> warnings) {
        this.validators = validators;
        this.warnings = warnings;
        version = FormatVersion.of(problem);
        this.constants = constants;
        problemFlags = problem.get("validator_flags")
                .map(flags -> checked(List.of(), flags))
                .orElse(List.of());
    }

    CaseSettings ofProblem() {
        return new CaseSettings(List.of(), "", problemFlags, Map.of());
    }

    /** Returns the settings files of a folder, the one that wins last. */
    List<Yaml> filesOf(Path group) {
        return existing(group.resolve("testdata.yaml"), group.resolve("test_group.yaml"));
    }

    List<Yaml> existing(Path... files) {
        return Stream.of(files).filter(Files::exists).map(this::read).toList();
    }

    private Yaml read(Path file) {
        Yaml yaml = Yaml.read(file, constants);
        yaml.unknownKeys(KEYS).forEach(unknown -> warnings.add(unknown.getMessage()));
        yaml.get("grading")
                .filter(grading -> grading.isMap() || !grading.text().equals("default"))
                .ifPresent(grading -> {
                    throw grading.error("a custom grader" + ProblemReader.UNSUPPORTED);
                });
        yaml.get("static_validation_score").ifPresent(score -> {
            throw score.error("static validation" + ProblemReader.UNSUPPORTED);
        });
        return yaml;
    }

    CaseSettings override(CaseSettings inherited, List<Yaml> files) {
        CaseSettings settings = inherited;
        for (Yaml yaml : files) {
            Optional<Yaml> output = yaml.get("output_validator_args").or(() -> yaml.get("output_validator_flags"));
            settings = new CaseSettings(
                    yaml.get("args").map(Yaml::words).orElse(settings.forSolution()),
                    output.map(this::validatorName).orElse(settings.outputValidatorName()),
                    output.map(this::outputArguments).orElse(settings.forOutputValidator()),
                    yaml.get("input_validator_args")
                            .or(() -> yaml.get("input_validator_flags"))
                            .map(CaseSettingsReader::byValidator)
                            .orElse(settings.forInputValidators()));
        }
        return settings;
    }

    /** The legacy format can name one of several validators, in a map or in place of the flags. */
    private String validatorName(Yaml given) {
        String name = given.isMap() ? given.get("name").map(Yaml::text).orElse("") : String.join(" ", given.words());
        boolean isKnown = validators.stream().anyMatch(validator -> validator.isCalled(name));
        if (given.isMap() && !name.isEmpty() && !isKnown && !validators.isEmpty()) {
            throw given.error("no output validator is named \"" + name + "\"; "
                    + Yaml.suggestion(
                            name,
                            validators.stream().map(AuxiliaryProgram::name).toList()));
        }
        return isKnown && validators.size() > 1 ? name : "";
    }

    private List<String> outputArguments(Yaml given) {
        Optional<Yaml> flags = given.isMap()
                ? given.get("flags")
                : Optional.of(given).filter(words -> validatorName(words).isEmpty());
        return flags.map(words -> checked(problemFlags, words)).orElse(problemFlags);
    }

    private static Map<String, List<String>> byValidator(Yaml given) {
        if (!given.isMap()) {
            return Map.of("", given.words());
        }
        if (given.get("name").isPresent() && given.get("flags").isPresent()) {
            return Map.of(
                    given.get("name").orElseThrow().text(),
                    given.get("flags").orElseThrow().words());
        }
        Map<String, List<String>> byName = new TreeMap<>();
        given.entries().forEach((name, arguments) -> byName.put(name, arguments.words()));
        return byName;
    }

    private List<String> checked(List<String> first, Yaml more) {
        List<String> arguments =
                Stream.concat(first.stream(), more.words().stream()).toList();
        if (validators.isEmpty()) {
            try {
                ValidatorFlags.parse(arguments);
            } catch (IllegalArgumentException e) {
                throw more.error(String.valueOf(e.getMessage()));
            }
            if (version == FormatVersion.CURRENT && ValidatorFlags.repeatsATolerance(more.words())) {
                throw more.error("a tolerance is given twice; float_tolerance stands for both kinds, so keep one");
            }
        }
        return arguments;
    }
}
