package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.engine.compile.BuildTarget;
import io.gridjudge.judge.engine.compile.Builds;
import io.gridjudge.judge.engine.process.Environments;
import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.ValidationConfig;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of a call's results: digests of all that they depend on, by content. */
public final class CacheKeys {
    private final FileKeys files;
    private final Optional<ProgramStore> store;
    private final Builds builds;
    private final ProgramKeys programs;
    private final Predicate<Path> isOutput;
    private final Map<Path, CacheKey> dataByProblem = new ConcurrentHashMap<>();
    private final Meter meter;
    private final Machine machine;
    private volatile @Nullable CacheKey conditions;
    private final Map<List<String>, CacheKey> byArguments = new ConcurrentHashMap<>();

    /** The predicate knows the folders that the judge or the build writes. */
    public CacheKeys(
            Builds builds,
            ResultCache cache,
            Meter meter,
            Machine machine,
            List<Path> sandboxPaths,
            Predicate<Path> isOutput,
            FileKeys files) {
        this.builds = builds;
        this.files = files;
        store = cache.directory.map(folder -> new ProgramStore(folder.resolve("programs"), files));
        this.isOutput = isOutput;
        programs = new ProgramKeys(builds, cache, files, sandboxPaths);
        this.meter = meter;
        this.machine = machine;
    }

    /** Most calls need no key, and the first digest is slow. */
    private CacheKey conditions() {
        CacheKey key = Objects.requireNonNullElseGet(
                conditions, () -> CacheKey.of(meter, machine, new TreeMap<>(Environments.minimal(Path.of("")))));
        conditions = key;
        return key;
    }

    /** Tells whether a result that has just been made belongs to this key. If a file was edited meanwhile, it may not. */
    public boolean holds(CacheKey key) {
        return files.areUntouched(key);
    }

    /** Returns the stamps of the files that have been hashed so far. */
    public Stream<FileStamp> stamps() {
        return files.stamps();
    }

    public CacheKey ofRun(Problem problem, Solution solution, TestCase test, Limits limits, ProcessSpec.Caps caps)
            throws IOException {
        List<?> program = List.of(
                programs.of(builds.targetOf(problem, solution)),
                ofArguments(solution.arguments()),
                solution.requiredMessages(),
                solution.crashOn(test),
                solution.isUngraded());

        return CacheKey.of(
                "run",
                problem.name(),
                program,
                List.of(conditions(), limits, caps, problem.ioFiles()),
                of(test),
                ofData(problem),
                checks(problem, test),
                problem.data().scoring() != null,
                problem.data().scoringOf(test));
    }

    public CacheKey ofCheck(Problem problem, TestCase test, Path output) throws IOException {
        return CacheKey.of("check", conditions(), of(test), ofData(problem), checks(problem, test), files.of(output));
    }

    /** A program may open any of them by its full path. */
    private CacheKey ofData(Problem problem) {
        return dataByProblem.computeIfAbsent(problem.folder(), folder -> {
            List<Path> data = DataFiles.of(problem, isOutput);
            return CacheKey.of(data.stream().map(folder::relativize).toList(), files.of(data));
        });
    }

    private List<?> checks(Problem problem, TestCase test) throws IOException {
        ValidationConfig validation = problem.validation();
        CaseSettings settings = test.settings();
        List<Object> checks =
                new ArrayList<>(List.of(files.of(test.answer()), ofArguments(settings.forOutputValidator())));
        for (AuxiliaryProgram validator : validation.outputValidators()) {
            checks.addAll(List.of(of(problem, validator), test.companions(), files.of(test.companions())));
        }
        checks.addAll(List.of(
                settings.outputValidatorName(),
                validation.limits(),
                validation.interactive(),
                validation.maxPasses(),
                validation.points(),
                validation.trimsOutputs()));
        return checks;
    }

    public CacheKey ofValidation(Problem problem, TestCase test, boolean asSaved) throws IOException {
        List<CacheKey> validators = new ArrayList<>();
        for (AuxiliaryProgram validator : problem.validation().inputValidators()) {
            validators.add(CacheKey.of(
                    of(problem, validator), ofArguments(test.settings().forInputValidator(validator))));
        }
        return CacheKey.of(
                "validation",
                Optional.ofNullable(problem.validation().spec())
                        .map(spec -> spec.source)
                        .orElse(""),
                conditions(),
                validators,
                ofData(problem),
                problem.validation().limits(),
                of(test),
                asSaved);
    }

    /** A program whose inputs cannot be known is compiled every time. */
    public KeptBuild keptBuildOf(BuildTarget target) {
        try {
            return store.filter(found -> target.code() instanceof Code.Sources)
                    .map(found -> found.of(programs.ofInputs(target)))
                    .orElse(KeptBuild.NONE);
        } catch (CacheKey.UnknownException | UncheckedIOException | InvalidPathException | JudgeException e) {
            // If something is missing or broken, the build itself will say so.
            return KeptBuild.NONE;
        }
    }

    /** Is to be called when the call has built its last program. */
    public void trimKeptBuilds() {
        store.ifPresent(ProgramStore::trim);
    }

    public CacheKey ofBuild(BuildTarget target) throws IOException {
        return CacheKey.of("build", programs.of(target));
    }

    private CacheKey of(Problem problem, AuxiliaryProgram auxiliary) throws IOException {
        return CacheKey.of(
                auxiliary.name(),
                auxiliary.convention(),
                programs.of(builds.targetOf(problem, auxiliary)),
                ofArguments(auxiliary.arguments()));
    }

    private CacheKey of(TestCase test) {
        Path folder = test.files();
        return CacheKey.of(
                test.name(),
                files.of(test.input()),
                folder == null ? "" : files.of(folder),
                ofArguments(test.settings().forSolution()));
    }

    /** An argument that names a file, such as a dictionary, stands for its content. */
    private CacheKey ofArguments(List<String> arguments) {
        return byArguments.computeIfAbsent(arguments, words -> {
            Set<Path> named = NamedFiles.inArguments(words);
            return CacheKey.of(words, named, files.of(named));
        });
    }

    /** Digests a problem's cases and sources alike on every machine. Built classes may differ, and are left out. */
    public static String ofContent(Problem problem) {
        List<Path> files = new ArrayList<>();
        problem.cases().forEach(test -> files.addAll(List.of(test.input(), test.answer())));
        Stream<Code> validators =
                problem.validation().outputValidators().stream().map(AuxiliaryProgram::code);
        for (Code code : Stream.concat(problem.solutions().stream().map(Solution::code), validators)
                .toList()) {
            if (code instanceof Code.Sources own) {
                files.addAll(own.files().values());
                files.addAll(own.helpers().values());
            }
        }
        Stream<String> digests = files.stream().map(file -> Files.isReadable(file) ? Digests.of(file) : "unreadable");
        return Digests.of(digests.collect(Collectors.joining()));
    }
}
