package io.gridjudge.judge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a problem's validators and generators. */
record HelperReader(CodeReader code, ProgramEntries entries, Yaml judge, List<String> warnings) {
    static final String INPUT_VALIDATORS = "input_validators";
    static final String GENERATORS = "generators";

    Checking checking(Yaml problem, ProblemType type) {
        List<Helper> inputValidators = new ArrayList<>();
        List<String> unrun = new ArrayList<>();
        for (Path program : programsIn(INPUT_VALIDATORS, "input_format_validators")) {
            try {
                inputValidators.add(helper(program));
            } catch (CodeReader.UnrunnableException e) {
                String reason = Folders.extension(program).matches("ctd|viva")
                        ? "." + Folders.extension(program) + " validators are not supported"
                        : e.getMessage();
                unrun.add(Folders.name(program));
                warnings.add(Folders.below(code.problem(), program) + " is not run: " + reason);
            }
        }
        inputValidators.addAll(listed(INPUT_VALIDATORS));
        Optional<Yaml> limits = problem.get("limits");
        int passes = limits.flatMap(given -> given.get("validation_passes"))
                .map(given -> (int) given.positiveNumber("passes"))
                .orElse(2);
        return new Checking(
                inputValidators,
                unrun,
                outputValidators(problem, type),
                type.interactive(),
                type.multiPass() ? Math.max(passes, 2) : 1,
                limits.map(Limits::ofValidators).orElse(Limits.OF_VALIDATORS));
    }

    private List<Helper> outputValidators(Yaml problem, ProblemType type) {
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
        List<Helper> validators = new ArrayList<>();
        for (Path program : programs) {
            try {
                validators.add(helper(program));
            } catch (CodeReader.UnrunnableException e) {
                throw new BrokenProblemException(program, "cannot be run: " + e.getMessage());
            }
        }
        return validators;
    }

    /** The format lets a package keep anything there, so what is no program is passed over. */
    Generators generators() {
        List<Helper> runnable = new ArrayList<>();
        List<String> unrunnable = new ArrayList<>();
        try {
            for (Path program : programsIn(GENERATORS)) {
                try {
                    runnable.add(helper(program));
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

    private Helper helper(Path program) throws CodeReader.UnrunnableException {
        return new Helper(Folders.name(program), code.helper(program), List.of());
    }

    private List<Path> programsIn(String... folders) {
        return Stream.of(folders)
                .flatMap(folder -> Folders.entries(code.problem().resolve(folder)).stream())
                .filter(entry -> !Folders.name(entry).matches("(?i)readme.*|__pycache__|.*\\.(h|hpp|md|txt|yaml)"))
                .toList();
    }

    private List<Helper> listed(String key) {
        return judge.get(key).map(Yaml::items).orElse(List.of()).stream()
                .map(this::listed)
                .toList();
    }

    private Helper listed(Yaml entry) {
        entry.requireKeys(List.of("main", "args"));
        Code.MainClass main =
                entries.mainClass(entry.get("main").orElseThrow(() -> entry.error("give this entry main, a class")));
        return new Helper(ProgramEntries.simpleName(main.name()), main, entries.arguments(entry, null));
    }
}
