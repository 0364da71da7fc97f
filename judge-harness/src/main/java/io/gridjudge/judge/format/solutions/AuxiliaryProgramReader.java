package io.gridjudge.judge.format.solutions;

import static io.gridjudge.judge.Diagnostic.warning;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.LimitsReader;
import io.gridjudge.judge.format.settings.ProblemType;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.AuxiliaryProgram.Convention;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Problem.Generators;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds a problem's validators and generators: those in the format's folders, and those that {@code judge.yaml} names. */
public record AuxiliaryProgramReader(
        ProblemSource source, CodeReader code, AuxiliaryEntries entries, List<Diagnostic> warnings) {
    public ValidationConfig validation(Yaml problem, ProblemType type) {
        List<String> unrun = new ArrayList<>();
        List<AuxiliaryProgram> inputValidators = inputValidators(unrun);
        Optional<Yaml> given = problem.section("limits").get("validation_passes");
        int passes = given.map(count -> (int) count.positiveNumber("passes")).orElse(2);
        Optional<AuxiliaryProgram> interactor = entries.required("interactor");
        List<AuxiliaryProgram> named = Stream.concat(interactor.stream(), entries.required("checker").stream())
                .toList();
        if (!named.isEmpty()) {
            checkBesideTestlib(problem, type, interactor.isPresent());
        }
        boolean isMethod = !code.method().isEmpty();
        return new ValidationConfig(
                InputSpec.read(code.problem().resolve(InputSpec.FILE))
                        .map(spec -> isMethod ? spec.ofParameters() : spec)
                        .orElse(null),
                inputValidators,
                unrun,
                named.isEmpty() ? outputValidators(problem, type) : named,
                type.interactive() || interactor.isPresent(),
                type.multiPass() ? Math.max(passes, 2) : 1,
                LimitsReader.ofValidators(problem),
                entries.points(type),
                isMethod,
                entries.trimsOutputs());
    }

    /** Adds the names of those that cannot be run to the list. */
    private List<AuxiliaryProgram> inputValidators(List<String> unrun) {
        BiConsumer<String, CodeReader.UnrunnableException> skip = (name, e) -> {
            String extension = FilenameUtils.getExtension(name);
            Diagnostic unsupported = warning(name + " is not run: ." + extension + " validators are not supported", "");
            unrun.add(FilenameUtils.getName(name));
            warnings.add(extension.matches("ctd|viva") ? unsupported : e.warning(name + " is not run: "));
        };
        List<AuxiliaryProgram> listed = new ArrayList<>(entries.listed("input_validators", Convention.ICPC, skip));
        listed.addAll(entries.listed("validator", Convention.TESTLIB, skip));
        List<AuxiliaryProgram> validators = runnableIn(List.of("input_validators", "input_format_validators"), skip);
        validators.addAll(listed);
        validators.replaceAll(AuxiliaryProgramReader::withOwnConvention);
        String leftOut = " is not run: " + source.frontEnd().name(Option.LANGUAGES) + " leaves out its language";
        for (AuxiliaryProgram validator : List.copyOf(validators)) {
            if (!source.runs(validator.code().language())) {
                validators.remove(validator);
                unrun.add(validator.name());
                warnings.add(warning("the input validator " + validator.name() + leftOut, ""));
            }
        }
        return validators;
    }

    private static AuxiliaryProgram withOwnConvention(AuxiliaryProgram validator) {
        return validator.code() instanceof Code.Sources sources
                        && TestlibSources.keyFor(sources.location()).equals(Optional.of("validator"))
                ? new AuxiliaryProgram(validator.name(), sources, validator.arguments(), Convention.TESTLIB)
                : validator;
    }

    private void checkBesideTestlib(Yaml problem, ProblemType type, boolean hasInteractor) {
        Yaml claim = problem.get("validation", "type").orElse(problem);
        claim.require(
                !type.interactive() || hasInteractor,
                "a checker cannot talk to a solution",
                "name the program that does as \"interactor:\" in judge.yaml");
        claim.require(
                !type.multiPass(),
                "testlib's programs cannot ask for another pass",
                "use an output validator in place of checker and interactor");
        Stream.of("output_validator", "output_validators")
                .map(code.problem()::resolve)
                .filter(folder -> Files.isDirectory(folder) && !entries.names(folder))
                .forEach(folder -> warnings.add(warning(
                        Folders.name(folder) + " is not run, as judge.yaml names another program",
                        "remove one of them")));
        problem.get("validator_flags")
                .ifPresent(flags -> warnings.add(flags.warning("a checker gets no validator_flags", "remove them")));
    }

    private List<AuxiliaryProgram> outputValidators(Yaml problem, ProblemType type) {
        Path single = code.problem().resolve("output_validator");
        List<Path> programs = Files.isDirectory(single) ? List.of(single) : programsIn(List.of("output_validators"));
        boolean isLegacy = FormatVersion.of(problem) == FormatVersion.LEGACY;
        if (isLegacy && !type.custom() && !Files.isDirectory(single) && !programs.isEmpty()) {
            warnings.add(warning("output_validators is not run", "add \"validation: custom\" to problem.yaml"));
            return List.of();
        }
        Yaml claim = problem.get("validation", "type").orElse(problem);
        String remedy = "add one in the folder output_validator, or name a testlib "
                + (type.interactive() ? "interactor" : "checker") + " in judge.yaml";
        claim.require(!type.custom() || !programs.isEmpty(), "this needs an output validator", remedy);
        if ((type.interactive() || type.multiPass()) && programs.size() > 1) {
            throw new JudgeException("only one validator can talk to a solution", "keep one").at(programs.get(1));
        }
        List<AuxiliaryProgram> validators = new ArrayList<>();
        for (Path program : programs) {
            try {
                validators.add(auxiliary(program));
            } catch (CodeReader.UnrunnableException e) {
                throw new JudgeException("cannot be run: " + e.reason, e.remedy).at(program);
            }
        }
        return validators;
    }

    /** The format lets a package keep anything there, so what is no program is passed over. */
    public Generators generators() {
        List<AuxiliaryProgram> runnable = new ArrayList<>();
        List<Diagnostic> unrunnable = new ArrayList<>();
        BiConsumer<String, CodeReader.UnrunnableException> skip =
                (name, e) -> unrunnable.add(e.warning("").about(name));
        List<AuxiliaryProgram> listed = entries.listed("generators", Convention.ICPC, skip);
        try {
            runnable.addAll(runnableIn(List.of("generators"), skip));
        } catch (JudgeException e) {
            // No verdict depends on that folder.
            unrunnable.add(e.diagnostic(source.frontEnd()));
        }
        runnable.addAll(listed);
        return new Generators(runnable, unrunnable);
    }

    /** Leaves out those that an entry names, so is to be called after that has been read. */
    private List<AuxiliaryProgram> runnableIn(
            List<String> folders, BiConsumer<String, CodeReader.UnrunnableException> unrunnable) {
        List<AuxiliaryProgram> programs = new ArrayList<>();
        for (Path program : programsIn(folders)) {
            try {
                if (!entries.names(program)) {
                    programs.add(auxiliary(program));
                }
            } catch (CodeReader.UnrunnableException e) {
                unrunnable.accept(Names.below(code.problem(), program), e);
            }
        }
        return programs;
    }

    private AuxiliaryProgram auxiliary(Path program) throws CodeReader.UnrunnableException {
        return new AuxiliaryProgram(Folders.name(program), code.auxiliary(program), List.of(), Convention.ICPC);
    }

    private List<Path> programsIn(List<String> folders) {
        return folders.stream()
                .flatMap(folder -> Folders.entries(code.problem().resolve(folder)).stream())
                .filter(entry -> !Folders.name(entry).matches("(?i)readme.*|__pycache__|.*\\.(h|hpp|md|txt|yaml)"))
                .toList();
    }
}
