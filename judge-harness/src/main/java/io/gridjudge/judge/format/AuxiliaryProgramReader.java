package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Generators;
import io.gridjudge.judge.problem.ValidationConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds a problem's validators and generators. */
record AuxiliaryProgramReader(CodeReader code, ProgramEntries entries, Yaml judge, List<String> warnings) {
    static final String INPUT_VALIDATORS = "input_validators";
    static final String GENERATORS = "generators";

    ValidationConfig validation(Yaml problem, ProblemType type) {
        List<AuxiliaryProgram> inputValidators = new ArrayList<>();
        List<String> unrun = new ArrayList<>();
        for (Path program : programsIn(INPUT_VALIDATORS, "input_format_validators")) {
            try {
                inputValidators.add(auxiliary(program));
            } catch (CodeReader.UnrunnableException e) {
                String reason = Folders.extension(program).matches("ctd|viva")
                        ? "." + Folders.extension(program) + " validators are not supported"
                        : e.getMessage();
                unrun.add(Folders.name(program));
                warnings.add(Folders.below(code.problem(), program) + " is not run: " + reason);
            }
        }
        inputValidators.addAll(listed(INPUT_VALIDATORS));
        int passes = problem.section("limits")
                .get("validation_passes")
                .map(given -> (int) given.positiveNumber("passes"))
                .orElse(2);
        return new ValidationConfig(
                inputValidators,
                unrun,
                outputValidators(problem, type),
                type.interactive(),
                type.multiPass() ? Math.max(passes, 2) : 1,
                LimitsReader.ofValidators(problem));
    }

    private List<AuxiliaryProgram> outputValidators(Yaml problem, ProblemType type) {
        Path single = code.problem().resolve("output_validator");
        List<Path> programs = Files.isDirectory(single) ? List.of(single) : programsIn("output_validators");
        boolean switchedOn =
                type.custom() || Files.isDirectory(single) || FormatVersion.of(problem) == FormatVersion.CURRENT;
        if (!switchedOn && !programs.isEmpty()) {
            warnings.add("output_validators is not run; to use it, add \"validation: custom\" to problem.yaml");
            return List.of();
        }
        if (type.custom() && programs.isEmpty()) {
            throw problem.get("validation")
                    .or(() -> problem.get("type"))
                    .orElse(problem)
                    .error("this needs an output validator; add one in the folder output_validator");
        }
        if ((type.interactive() || type.multiPass()) && programs.size() > 1) {
            throw new BrokenProblemException(programs.get(1), "only one validator can talk to a solution; keep one");
        }
        List<AuxiliaryProgram> validators = new ArrayList<>();
        for (Path program : programs) {
            try {
                validators.add(auxiliary(program));
            } catch (CodeReader.UnrunnableException e) {
                throw new BrokenProblemException(program, "cannot be run: " + e.getMessage());
            }
        }
        return validators;
    }

    /** The format lets a package keep anything there, so what is no program is passed over. */
    Generators generators() {
        List<AuxiliaryProgram> runnable = new ArrayList<>();
        List<String> unrunnable = new ArrayList<>();
        try {
            for (Path program : programsIn(GENERATORS)) {
                try {
                    runnable.add(auxiliary(program));
                } catch (CodeReader.UnrunnableException e) {
                    unrunnable.add(Folders.below(code.problem(), program) + ": " + e.getMessage());
                }
            }
        } catch (BrokenProblemException e) {
            // No verdict depends on that folder.
            unrunnable.add(String.valueOf(e.getMessage()));
        }
        runnable.addAll(listed(GENERATORS));
        return new Generators(runnable, unrunnable);
    }

    private AuxiliaryProgram auxiliary(Path program) throws CodeReader.UnrunnableException {
        return new AuxiliaryProgram(Folders.name(program), code.auxiliary(program), List.of());
    }

    private List<Path> programsIn(String... folders) {
        return Stream.of(folders)
                .flatMap(folder -> Folders.entries(code.problem().resolve(folder)).stream())
                .filter(entry -> !Folders.name(entry).matches("(?i)readme.*|__pycache__|.*\\.(h|hpp|md|txt|yaml)"))
                .toList();
    }

    private List<AuxiliaryProgram> listed(String key) {
        return judge.get(key).map(Yaml::items).orElse(List.of()).stream()
                .map(this::listed)
                .toList();
    }

    private AuxiliaryProgram listed(Yaml entry) {
        entry.requireKeys(List.of("main", "args"));
        Code.MainClass main =
                entries.mainClass(entry.get("main").orElseThrow(() -> entry.error("give this entry main, a class")));
        return new AuxiliaryProgram(ProgramEntries.simpleName(main.name()), main, entries.arguments(entry, null));
    }
}
