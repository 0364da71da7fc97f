package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.engine.process.ProcessRunner;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Confines, for one call, the programs that their problems want confined. It tries bubblewrap when the first is to be. */
public final class SandboxPolicy {
    private static final ProcessSpec.Caps TRIAL =
            new ProcessSpec.Caps(Duration.ofSeconds(10), Duration.ofSeconds(30), 64 << 10, 1 << 20);
    private static final int MAX_NAMED = 5;

    private final List<Path> extraPaths;
    private final ProblemSource source;
    private final ProcessRunner runner;
    private final WorkDirectory workDirectory;
    private final Map<Path, Confinement> byProblem = new HashMap<>();
    private @Nullable Installed installed;

    /** A bubblewrap that works, and what it shows of any problem's surroundings. */
    private record Installed(Path bwrap, PrivateFolders privateFolders, Mounts system) {}

    /** The paths are readable in the sandbox, beside those that the judge finds. */
    public SandboxPolicy(
            List<Path> extraPaths, ProblemSource source, ProcessRunner runner, WorkDirectory workDirectory) {
        this.extraPaths = extraPaths;
        this.source = source;
        this.runner = runner;
        this.workDirectory = workDirectory;
    }

    /** Throws {@link JudgeException} if one of these solutions or of the problem's own programs cannot be confined as it has to be. */
    public void requireUsable(Problem problem, List<Solution> solutions) {
        if (problem.sandbox() == Sandbox.ON || solutions.stream().anyMatch(problem::confines)) {
            confinementOf(problem);
        }
    }

    public Confinement of(Problem problem, Solution solution) {
        return problem.confines(solution) ? confinementOf(problem) : Confinement.NONE;
    }

    /** For validators, checkers, interactors and generators. */
    public Confinement ofAuxiliaries(Problem problem) {
        return problem.sandbox() == Sandbox.ON ? confinementOf(problem) : Confinement.NONE;
    }

    /** Returns as much of a solution's code as its compiler may see. */
    public Code visibleCodeOf(Problem problem, Solution solution) {
        return problem.confines(solution) && solution.code() instanceof Code.Sources sources
                ? new SubmittedCode(sources, problem, solution.isUngraded() ? List.of(source.directory()) : List.of())
                        .withoutSecrets()
                : solution.code();
    }

    /** Returns a line for a compile error that the sandbox may have caused, or nothing. */
    public String hintOnBuildOf(Problem problem, Solution solution) {
        if (!problem.confines(solution) || !(solution.code() instanceof Code.Sources all)) {
            return "";
        }
        Code.Sources visible = (Code.Sources) visibleCodeOf(problem, solution);
        List<String> leftOut = Stream.concat(all.own().keySet().stream(), all.helpers().keySet().stream())
                .filter(name ->
                        !visible.own().containsKey(name) && !visible.helpers().containsKey(name))
                .toList();
        if (!leftOut.isEmpty()) {
            return "\nthe sandbox leaves out what is no source of this solution's own: "
                    + Shortlist.inOneLine(leftOut, MAX_NAMED);
        }
        return all.language().equals(Language.SCRIPTS)
                ? "\nif the script needs a tool that the sandbox lacks, name its folder with "
                        + source.frontEnd().flag(Option.SANDBOX_PATHS)
                : "";
    }

    private synchronized Confinement confinementOf(Problem problem) {
        return byProblem.computeIfAbsent(problem.folder(), folder -> {
            installed = installed == null ? Uncheck.get(() -> find(problem)) : installed;
            return confinementOf(problem, installed);
        });
    }

    private Confinement confinementOf(Problem problem, Installed sandbox) {
        var given = new GivenFiles(sandbox.privateFolders(), source.directory(), problem);
        Confinement system = new Bubblewrap(
                sandbox.bwrap(),
                new Installations(sandbox.privateFolders()),
                given,
                sandbox.system(),
                List.of(),
                false,
                workDirectory);
        List<String> searchPaths = System.getenv().keySet().stream()
                .filter(name -> system.passesOn(name) && !name.matches("PATH|HOME|TMPDIR"))
                .map(System::getenv)
                .toList();
        return system.running(searchPaths).reading(given.visibleOf(extraPaths));
    }

    private Installed find(Problem problem) throws IOException {
        PrivateFolders privateFolders = PrivateFolders.of(source, workDirectory.root);
        extraPaths.forEach(path -> requireUsable(path, privateFolders));
        try (RunFiles files = new RunFiles(workDirectory)) {
            var found = new Installed(bwrap(), privateFolders, Mounts.ofSystem(privateFolders, workDirectory));
            Path nothing = Files.createFile(files.newPath("empty"));
            runner.run(
                    files.spec(List.of("/bin/sh", "-c", ":"), nothing, TRIAL).wrappedBy(confinementOf(problem, found)));
            return found;
        } catch (JudgeException e) {
            throw source.sandbox() == Sandbox.ON ? e : withWayOut(e.diagnostic(source.frontEnd()), problem);
        }
    }

    private JudgeException withWayOut(Diagnostic fault, Problem problem) {
        String what = problem.sandbox() == Sandbox.ON ? " has \"sandbox: on\"" : " has ungraded solutions";
        return new JudgeException(
                problem.name() + what + ", but " + fault.message(),
                fault.remedy() + ". To run such programs with your own rights, write \"sandbox: off\" in "
                        + Names.ofFile(source.directory().resolve("judge.yaml")));
    }

    private void requireUsable(Path path, PrivateFolders privateFolders) {
        if (!Files.exists(path)) {
            throw new JudgeException(Option.SANDBOX_PATHS, "there is no " + path, "correct the path");
        }
        if (privateFolders.oneLiesIn(path)
                || FileTrees.realPath(path).startsWith(FileTrees.realPath(source.directory()))) {
            throw new JudgeException(
                    Option.SANDBOX_PATHS,
                    path + " would show the problems, your home folder or temporary files",
                    "name the toolchain's own folder");
        }
    }

    private static Path bwrap() {
        if (!SystemUtils.IS_OS_LINUX) {
            throw new JudgeException("the sandbox needs Linux", "judge in a virtual machine with Linux and bubblewrap");
        }
        return Executables.named("bwrap")
                .orElseThrow(() -> new JudgeException(
                        "the sandbox needs bubblewrap, and bwrap is not on the PATH",
                        "install it, as with \"sudo apt install bubblewrap\""));
    }
}
