package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.Keys;
import io.gridjudge.judge.format.settings.SettingHints;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.problem.ValidatorFlags;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the YAML files of groups and cases, under the keys of every version of the format. */
public final class CaseSettingsReader {

    private final FormatVersion version;
    private final Constants constants;
    private final List<AuxiliaryProgram> validators;
    private final boolean comparesValues;
    private final List<Diagnostic> warnings;
    private final List<String> problemFlags;

    /** The settings of a case that has none of its own. */
    final CaseSettings defaults;

    public CaseSettingsReader(
            FormatVersion version,
            boolean isPackage,
            Optional<Yaml> flags,
            Constants constants,
            ValidationConfig validation,
            List<Diagnostic> warnings) {
        validators = validation.outputValidators();
        comparesValues = validation.comparesValues();
        this.warnings = warnings;
        this.version = version;
        this.constants = constants;

        problemFlags = flags.isPresent() ? checked(List.of(), flags.get()) : List.of();
        // Flags that are set anywhere start from the format's comparison, so this default is not among the problem's
        // flags.
        boolean comparesLines = !isPackage && flags.isEmpty() && validators.isEmpty();
        defaults = new CaseSettings(List.of(), "", comparesLines ? List.of("line_by_line") : problemFlags, Map.of());
    }

    /** Since 2025-09, a package may hold files with other signs in their names, such as a file manager's copies. */
    boolean mayIgnore(Path file) {
        return version == FormatVersion.CURRENT && !Folders.name(file).matches("\\w[\\w.-]*");
    }

    boolean validatesShownAnswers() {
        return version == FormatVersion.CURRENT && !validators.isEmpty();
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
        warnings.addAll(yaml.unknownKeys(Keys.CASE));
        yaml.get("grader_flags").ifPresent(flags -> warnings.addAll(flags.unknownWords(LegacyScoringReader.FLAGS)));
        Yaml grading = yaml.section("grading");
        boolean isDefault = yaml.get("grading").isEmpty()
                || (!grading.isMap() && grading.text().equals("default"));
        grading.requireSupported(isDefault, "a custom grader");
        yaml.get("static_validation_score").ifPresent(score -> score.requireSupported(false, "static validation"));
        return yaml;
    }

    CaseSettings override(CaseSettings inherited, List<Yaml> files) {
        CaseSettings settings = inherited;
        for (Yaml yaml : files) {
            Optional<Yaml> output = yaml.get("output_validator_args", "output_validator_flags");
            Optional<Yaml> input = yaml.get("input_validator_args", "input_validator_flags");
            settings = new CaseSettings(
                    yaml.get("args").map(Yaml::words).orElse(settings.forSolution()),
                    output.map(this::validatorName).orElse(settings.outputValidatorName()),
                    output.map(this::outputArguments).orElse(settings.forOutputValidator()),
                    input.map(CaseSettingsReader::byValidator).orElse(settings.forInputValidators()));
        }
        return settings;
    }

    /** The legacy format can name one of several validators, in a map or in place of the flags. */
    private String validatorName(Yaml given) {
        String name = given.isMap() ? given.get("name").map(Yaml::text).orElse("") : String.join(" ", given.words());
        boolean isKnown = validators.stream().anyMatch(validator -> validator.isCalled(name));
        List<String> known = validators.stream().map(AuxiliaryProgram::name).toList();
        boolean isSound = !given.isMap() || name.isEmpty() || isKnown || known.isEmpty();
        given.require(isSound, "no output validator is named \"" + name + "\"", SettingHints.forWord(name, known));
        return isKnown && validators.size() > 1 ? name : "";
    }

    private List<String> outputArguments(Yaml given) {
        boolean isName = !given.isMap() && !validatorName(given).isEmpty();
        Optional<Yaml> flags = given.isMap() ? given.get("flags") : Optional.ofNullable(isName ? null : given);
        return flags.map(words -> checked(problemFlags, words)).orElse(problemFlags);
    }

    private static Map<String, List<String>> byValidator(Yaml given) {
        if (!given.isMap()) {
            return Map.of("", given.words());
        }
        if (given.get("name").isPresent() && given.get("flags").isPresent()) {
            return Map.of(given.section("name").text(), given.section("flags").words());
        }
        Map<String, List<String>> byName = new TreeMap<>();
        given.entries().forEach((name, arguments) -> byName.put(name, arguments.words()));
        return byName;
    }

    private List<String> checked(List<String> first, Yaml more) {
        List<String> arguments = new ArrayList<>(first);
        arguments.addAll(more.words());
        if (validators.isEmpty()) {
            more.blamedFor(() -> ValidatorFlags.parse(arguments));
            more.require(
                    comparesValues || !arguments.contains(ValidatorFlags.ANY_ORDER),
                    "any_order is for the result of a method",
                    "set method in judge.yaml, or use a checker");
            boolean twice = version == FormatVersion.CURRENT && ValidatorFlags.repeatsATolerance(more.words());
            more.require(!twice, "a tolerance is given twice", "float_tolerance stands for both kinds, so keep one");
            for (String number : ValidatorFlags.hugeTolerances(more.words())) {
                String meant = number.matches("\\d{1,2}")
                        ? "1e-" + number
                        : number.matches("(?i).*e\\+?\\d+") ? number.replaceFirst("(?i)e\\+?", "e-") : "1e-6";
                warnings.add(more.warning(
                        "a tolerance of " + number + " accepts nearly any number", "did you mean " + meant + "?"));
            }
        }
        return arguments;
    }
}
