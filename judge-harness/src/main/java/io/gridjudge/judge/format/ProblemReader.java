package io.gridjudge.judge.format;

import static io.gridjudge.judge.Diagnostic.warning;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.cases.CaseFiles;
import io.gridjudge.judge.format.cases.CaseReader;
import io.gridjudge.judge.format.cases.CaseSettingsReader;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.DomJudgeFiles;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.InheritedSettings;
import io.gridjudge.judge.format.settings.Keys;
import io.gridjudge.judge.format.settings.LimitsReader;
import io.gridjudge.judge.format.settings.PackageSigns;
import io.gridjudge.judge.format.settings.ProblemType;
import io.gridjudge.judge.format.settings.SandboxSetting;
import io.gridjudge.judge.format.settings.SettingHints;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.format.solutions.AuxiliaryEntries;
import io.gridjudge.judge.format.solutions.AuxiliaryProgramReader;
import io.gridjudge.judge.format.solutions.CodeReader;
import io.gridjudge.judge.format.solutions.Helpers;
import io.gridjudge.judge.format.solutions.ProgramEntries;
import io.gridjudge.judge.format.solutions.SolutionEntries;
import io.gridjudge.judge.format.solutions.SubmissionReader;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Quantities;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one problem folder. A folder that is not there reads as a problem without cases. */
record ProblemReader(Path folder, ProblemSource source, Helpers helpers, List<Diagnostic> warnings) {
    static final String PROBLEM_YAML = "problem.yaml";
    static final String JUDGE_YAML = "judge.yaml";
    private static final Pattern SETTINGS_FILE = Pattern.compile("(?i)(problem|judge)\\.ya?ml(\\.txt)?");
    private static final Set<String> UNSUPPORTED_FOLDERS = Set.of("graders", "static_validator", "answer_validators");
    private static final List<String> VALIDATOR_FOLDERS =
            Yaml.keys("input_validators output_validator output_validators input_format_validators");

    Problem read(
            String name,
            List<Yaml> sharedSettings,
            Map<String, Path> outsideSources,
            Map<Path, Path> shared,
            List<CaseFiles> outsideCases) {
        Yaml problem = Yaml.read(folder.resolve(PROBLEM_YAML));
        warnings.addAll(problem.unknownKeys(Keys.PROBLEM));
        checkUnreadFiles();
        Yaml judge = Yaml.read(folder.resolve(JUDGE_YAML));
        judge.requireKeys(folder.equals(source.directory()) ? Keys.atTheTop(Keys.JUDGE) : Keys.JUDGE);
        boolean isPackage = PackageSigns.areIn(folder, problem);
        List<Yaml> judgeFiles =
                Stream.concat(sharedSettings.stream(), Stream.of(judge)).toList();
        String method = InheritedSettings.methodOf(judgeFiles);
        InheritedSettings defaults =
                InheritedSettings.of(judgeFiles, isPackage ? LimitsReader.OF_PACKAGE : LimitsReader.DEFAULT);

        CodeReader code = new CodeReader(
                folder,
                defaults.languages(),
                constants(problem),
                shared,
                LimitsReader.ofCompilers(problem),
                defaults.encoding(),
                helpers,
                method);
        ProgramEntries entries = new ProgramEntries(
                folder, source.project(), defaults.languages().java(), defaults.encoding());
        AuxiliaryEntries named = new AuxiliaryEntries(code, entries, judge);
        AuxiliaryProgramReader auxiliaries = new AuxiliaryProgramReader(source, code, named, warnings);
        ProblemType type = ProblemType.of(problem);
        ValidationConfig validation = auxiliaries.validation(problem, type);
        checkAgainst(validation, defaults.ioFiles());
        Problem.Generators generators = auxiliaries.generators();
        Optional<Yaml> flags = validatorFlags(validation, problem, judge, defaults);
        CaseSettingsReader settings = new CaseSettingsReader(
                FormatVersion.of(problem), isPackage, flags, code.constants(), validation, warnings);
        TestData data = new CaseReader(folder, settings, warnings).read(problem, type, outsideCases);

        var submissions = new SubmissionReader(code, problem, data, source, named::owns);
        var listed = new SolutionEntries(FormatVersion.of(problem), code, entries);
        List<Solution> solutions = listed.read(judge, submissions.read(outsideSources, warnings));
        if (solutions.isEmpty()) {
            warnings.add(
                    warning("no solution is judged", "add a source file to the folder, or an entry to judge.yaml"));
        }

        Optional<Duration> sideLimit = DomJudgeFiles.timeLimit(folder);
        Limits limits = limits(problem, sideLimit, defaults.limits());
        warnings.addAll(LimitsReader.doubts(judge));
        warnings.addAll(LimitsReader.doubts(problem));
        boolean hasTimingRules = problem.get("problem_format_version").isPresent()
                || Files.isDirectory(folder.resolve("problem_statement"));
        boolean givesTime = defaults.timeIsGiven() || LimitsReader.givesTime(problem) || sideLimit.isPresent();
        Problem read = new Problem(
                name,
                folder,
                SandboxSetting.of(source.sandbox(), sharedSettings, judge),
                limits,
                defaults.allowances(),
                hasTimingRules ? LimitsReader.timeLimitRules(problem, !givesTime) : null,
                ioFiles(problem, defaults.ioFiles()),
                data,
                validation,
                generators,
                solutions,
                submissions.unjudged.besides(solutions),
                submissions.ofStudents(solutions),
                warnings);
        SandboxSetting.requireOwnFilesOnly(read, judge);
        return read;
    }

    /** Inherited flags are the default validator's, and would mean nothing to another. A checker would take any for a file. */
    private static Optional<Yaml> validatorFlags(
            ValidationConfig validation, Yaml problem, Yaml judge, InheritedSettings defaults) {
        List<AuxiliaryProgram> validators = validation.outputValidators();
        return problem.get("validator_flags")
                .or(() -> validators.isEmpty() ? defaults.validatorFlags() : judge.get("validator_flags"))
                .filter(flags -> validators.stream()
                        .noneMatch(validator -> validator.convention() == AuxiliaryProgram.Convention.TESTLIB));
    }

    private static IoFiles ioFiles(Yaml problem, IoFiles named) {
        return new IoFiles(
                named.inputFile(),
                named.outputFile(),
                FormatVersion.of(problem) == FormatVersion.CURRENT,
                problem.section("allow_file_writing").asBoolean().orElse(false));
    }

    private Limits limits(Yaml problem, Optional<Duration> sideLimit, Limits defaults) {
        Limits below = sideLimit.map(defaults::withCpuTime).orElse(defaults);
        Limits limits = LimitsReader.ofSolutions(problem, below);
        if (sideLimit.isPresent() && !limits.cpuTime().equals(sideLimit.get())) {
            String other = Quantities.timeLimit(sideLimit.get().toMillis()) + " of .timelimit or domjudge-problem.ini";
            warnings.add(warning("the time limit of problem.yaml holds, not the " + other, "remove one of them"));
        }
        return limits;
    }

    private void checkAgainst(ValidationConfig validation, IoFiles files) {
        boolean hasOwn = !validation.outputValidators().isEmpty();
        String missing = "a validator that is not in the package";
        DomJudgeFiles.serverValidator(folder).ifPresent(setting -> setting.requireSupported(hasOwn, missing));
        if (validation.comparesValues() && !(validation.isBatch() && files.areStandard())) {
            throw new JudgeException(
                            "a method gets its arguments once, and uses no files",
                            "remove method, or what makes the problem interactive or names files")
                    .at(folder);
        }
        if (validation.interactive() && !files.areStandard()) {
            String remedy = "remove input_file and output_file";
            throw new JudgeException("an interactive problem uses standard input and output", remedy).at(folder);
        }
    }

    private void checkUnreadFiles() {
        for (Path entry : Folders.entries(folder)) {
            String name = Folders.name(entry);
            if (SETTINGS_FILE.matcher(name).matches() && !name.matches("(problem|judge)\\.yaml")) {
                throw new JudgeException("would not be read", "name it problem.yaml or judge.yaml").at(entry);
            } else if (name.matches("(?i)input\\.spec(\\.txt)?") && !name.equals(InputSpec.FILE)) {
                throw new JudgeException("would not be read", "name it " + InputSpec.FILE).at(entry);
            } else if (UNSUPPORTED_FOLDERS.contains(name)) {
                warnings.add(warning(name + " is not run: this part of the format is not supported", ""));
            } else if (name.matches("\\w*validators?")
                    && !VALIDATOR_FOLDERS.contains(name)
                    && Files.isDirectory(entry)) {
                warnings.add(warning(name + " is not run", SettingHints.forWord(name, VALIDATOR_FOLDERS)));
            }
        }
    }

    private static Constants constants(Yaml problem) {
        SortedMap<String, String> values = new TreeMap<>();
        problem.section("constants").entries().forEach((name, constant) -> {
            Map<String, Yaml> variants = constant.isMap() ? constant.entries() : Map.of("value", constant);
            constant.require(variants.containsKey("value"), "constant " + name + " has no value", "add the key value");
            values.put(name, variants.getOrDefault("value", constant).text());
            variants.forEach((variant, text) -> values.put(name + "." + variant, text.text()));
        });
        return new Constants(values);
    }
}
