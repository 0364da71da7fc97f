package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.engine.process.Measurement;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.RunFiles;
import io.gridjudge.judge.engine.process.RunObserver;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.text.NamedPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a command under bwrap(1), which shows it only the mounts and its own working folder. */
record Bubblewrap(
        Path executable,
        Installations installations,
        GivenFiles givenFiles,
        Mounts mounts,
        List<Path> ownFolders,
        boolean hasNetwork,
        WorkDirectory workDirectory)
        implements Confinement {
    /**
     * Without --as-pid-1, bwrap ends before its own first process has been waited for, and the program's usage is lost.
     * A user namespace of the program's own would let it mount a file system of any size. Root keeps its capabilities
     * unless they are dropped.
     */
    private static final List<String> FLAGS = List.of(
            "--unshare-all",
            "--unshare-user",
            "--disable-userns",
            "--as-pid-1",
            "--new-session",
            "--die-with-parent",
            "--hostname",
            "localhost",
            "--cap-drop",
            "ALL");

    private static final Pattern TOOLCHAIN_VARIABLE = Pattern.compile(
            "PATH|HOME|TMPDIR|LC_ALL|(LD_)?LIBRARY_PATH|CPATH|C(PLUS)?_INCLUDE_PATH|GCC_EXEC_PREFIX|COMPILER_PATH|JAVA_HOME|GOROOT|RUSTUP_(HOME|TOOLCHAIN)");

    @Override
    public Measurement run(ProcessSpec spec, RunObserver observer, Supervisor supervisor) throws IOException {
        try (RunFiles files = new RunFiles(workDirectory)) {
            InitProcess init = InitProcess.reportingTo(files.newPath("report"));
            Quota quota = new Quota(spec, ownFolders, supervisor.pid(), observer);
            Measurement run = supervisor.run(spec.withPlainCommand(command(spec, init)), quota);
            return quota.applyTo(init.ofProgram(run, spec));
        }
    }

    private List<String> command(ProcessSpec spec, InitProcess init) throws IOException {
        Path folder = spec.directory().toRealPath();
        Path home = Path.of(spec.environment().getOrDefault("HOME", "/"));
        // Compilers keep their caches in the home folder, so they get an empty one.
        Mounts all = home.equals(spec.directory()) || Mounts.holdsSystem(home) ? mounts : mounts.withScratch(home);
        List<String> command = new ArrayList<>(List.of(executable.toString()));
        command.addAll(FLAGS);
        if (hasNetwork) {
            command.add("--share-net");
        }
        command.addAll(
                all.writing(folder).writingAt(InitProcess.REPORT, init.report()).arguments());
        command.addAll(List.of("--chdir", folder.toString()));
        if (!("" + spec.directory()).equals(spec.environment().get("TMPDIR"))) {
            command.addAll(List.of("--setenv", "TMPDIR", "/tmp"));
        }
        return InitProcess.command(command, spec);
    }

    @Override
    public boolean confines() {
        return true;
    }

    @Override
    public Confinement reading(Collection<Path> paths) {
        return with(mounts.reading(paths));
    }

    @Override
    public Confinement writing(Collection<Path> paths) {
        Mounts more = mounts;
        for (Path path : paths) {
            more = more.writing(path);
        }
        return with(more);
    }

    @Override
    public Confinement leavingFilesIn(Path folder) {
        List<Path> folders =
                Stream.concat(ownFolders.stream(), Stream.of(folder)).toList();
        return new Bubblewrap(
                executable, installations, givenFiles, mounts.writing(folder), folders, hasNetwork, workDirectory);
    }

    @Override
    public Confinement running(List<String> command) {
        return reading(givenFiles.visibleOf(installations.of(command)));
    }

    @Override
    public Confinement given(List<String> arguments) {
        return reading(givenFiles.visibleOf(NamedPaths.in(arguments)));
    }

    @Override
    public Confinement withNetwork() {
        return new Bubblewrap(executable, installations, givenFiles, mounts, ownFolders, true, workDirectory);
    }

    @Override
    public boolean passesOn(String variable) {
        return TOOLCHAIN_VARIABLE.matcher(variable).matches();
    }

    private Confinement with(Mounts other) {
        return new Bubblewrap(executable, installations, givenFiles, other, ownFolders, hasNetwork, workDirectory);
    }
}
