package io.gridjudge.judge.sandbox;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.format.ProblemSource;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.process.Executables;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.RunFiles;
import io.gridjudge.judge.process.WorkDirectory;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Decides, for one call, which solutions are confined. It tries bubblewrap when the first is to be. */
public final class SandboxPolicy {
    private static final ProcessSpec.Caps TRIAL =
            new ProcessSpec.Caps(Duration.ofSeconds(10), Duration.ofSeconds(30), 64 << 10, 1 << 20);
    private static final int MAX_NAMED = 5;
    private static final Path UNGRADED = Path.of("submissions", Solution.UNGRADED);

    /** The paths are readable in the sandbox, beside those that the judge finds. */
    public record Settings(Sandbox mode, List<Path> paths) {}

    private final Settings settings;
    private final ProblemSource source;
    private final ProcessRunner runner;
    private final WorkDirectory workDirectory;
    private @Nullable Confinement confinement;
    private @Nullable JudgeException fault;

    public SandboxPolicy(Settings settings, ProblemSource source, ProcessRunner runner, WorkDirectory workDirectory) {
        this.settings = settings;
        this.source = source;
        this.runner = runner;
        this.workDirectory = workDirectory;
    }

    /** Throws {@link JudgeException} if every solution has to be confined, and none can be. */
    public void requireUsable() {
        if (settings.mode() == Sandbox.ON) {
            confinement();
        }
    }

    /** Returns what holds for all confined programs, or {@link Confinement#NONE}. */
    public Confinement of(Solution solution) {

        return settings.mode() == Sandbox.ON || (settings.mode() == Sandbox.AUTO && isUngraded(solution))
                ? confinement()
                : Confinement.NONE;
    }

    private static boolean isUngraded(Solution solution) {
        return solution.expectation().name().equals(Solution.UNGRADED)
                || (solution.code() instanceof Code.Sources sources
                        && sources.location().resolveSibling("").endsWith(UNGRADED));
    }

    public boolean confines(Solution solution) {
        return of(solution).confines();
    }

    /** Returns as much of a solution's code as its compiler may see. */
    public Code visibleCodeOf(Problem problem, Solution solution) {
        return confines(solution) && solution.code() instanceof Code.Sources sources
                ? new SubmittedCode(sources, problem, isUngraded(solution) ? List.of(source.directory()) : List.of())
                        .withoutSecrets()
                : solution.code();
    }

    /** Returns a line for a compile error that the sandbox may have caused, or nothing. */
    public String hintOnBuildOf(Problem problem, Solution solution) {
        if (!confines(solution) || !(solution.code() instanceof Code.Sources all)) {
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

    /** Says why solutions that were to be confined were not. */
    public synchronized Optional<Diagnostic> warning() {
        return Optional.ofNullable(fault)
                .map(cause -> cause.diagnostic(source.frontEnd()))
                .map(cause -> Diagnostic.warning(
                        "ungraded solutions run with your rights, and can read the answers: " + cause.message(),
                        cause.remedy() + "; or accept that with "
                                + source.frontEnd().flag(Option.SANDBOX) + "=off"));
    }

    private synchronized Confinement confinement() {
        if (confinement == null) {
            PrivateFolders privateFolders = PrivateFolders.of(source, workDirectory.root);
            settings.paths().forEach(path -> requireUsable(path, privateFolders));
            try {
                confinement = tried(privateFolders);
            } catch (JudgeException e) {
                if (settings.mode() == Sandbox.ON) {
                    throw e;
                }
                fault = e;
                confinement = Confinement.NONE;
            }
        }
        return confinement;
    }

    private void requireUsable(Path path, PrivateFolders privateFolders) {
        if (!Files.exists(path)) {
            throw new JudgeException(Option.SANDBOX_PATHS, "there is no " + path, "correct the path");
        }
        if (privateFolders.oneLiesIn(path)
                || PrivateFolders.real(path).startsWith(PrivateFolders.real(source.directory()))) {
            throw new JudgeException(
                    Option.SANDBOX_PATHS,
                    path + " would show the problems, your home folder or temporary files",
                    "name the toolchain's own folder");
        }
    }

    private Confinement tried(PrivateFolders privateFolders) {
        if (!SystemUtils.IS_OS_LINUX) {
            throw new JudgeException("the sandbox needs Linux", "judge in a virtual machine with Linux and bubblewrap");
        }
        Path bwrap = Executables.named("bwrap")
                .orElseThrow(() -> new JudgeException(
                        "the sandbox needs bubblewrap, and bwrap is not on the PATH",
                        "install it, as with \"sudo apt install bubblewrap\""));
        Confinement system =
                new Bubblewrap(bwrap, privateFolders, Mounts.ofSystem(privateFolders), false, workDirectory);
        List<String> searchPaths = System.getenv().keySet().stream()
                .filter(name -> system.passesOn(name) && !name.matches("PATH|HOME|TMPDIR"))
                .map(System::getenv)
                .toList();
        Confinement usual = system.running(searchPaths).reading(settings.paths());
        try (RunFiles files = new RunFiles(workDirectory)) {
            Path nothing = Files.createFile(files.newPath("empty"));
            runner.run(files.spec(List.of("/bin/sh", "-c", ":"), nothing, TRIAL).wrappedBy(usual));
            return usual;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
