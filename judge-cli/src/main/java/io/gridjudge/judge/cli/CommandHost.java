package io.gridjudge.judge.cli;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.command.Arguments;
import io.gridjudge.judge.command.Command;
import io.gridjudge.judge.command.Exit;
import io.gridjudge.judge.command.Host;
import io.gridjudge.judge.command.StartFolder;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.text.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Gives a command its folders, the project's classes and the screen. */
final class CommandHost implements Host {
    // Both are set by the start scripts.
    private static final @Nullable String CACHE = System.getProperty("gridjudge.cache");
    private static final @Nullable String ARCHIVE = System.getProperty("gridjudge.newArchive");

    private final CommandLine line;
    private final Screen screen;
    private final Map<Option, String> options = new EnumMap<>(Option.class);
    private final StartFolder start;
    private final Spelling spelling;

    CommandHost(CommandLine line, Screen screen) {
        this.line = line;
        this.screen = screen;
        options.putAll(line.options());
        Path path = line.resolve(line.path());
        if (line.goal() == Goal.NEW && !Files.exists(path)) {
            start = startForNew(path);
            Path directory = start.problemsDirectory();
            spelling = new Spelling(
                    StartFolder.of(line.folder()).problemsDirectory().equals(directory)
                            ? ""
                            : "" + line.folder().relativize(directory),
                    line.options());
        } else {
            start = startAt(path);
            spelling = new Spelling(line.path(), line.options());
        }
    }

    private StartFolder startAt(Path path) {
        if (!Files.exists(path)) {
            throw new JudgeException(
                    "there is no " + line.path(), "name a folder of problems, a problem's folder or a solution");
        }
        if (options.containsKey(Option.PROBLEMS_DIRECTORY)) {
            return Files.isDirectory(path)
                    ? StartFolder.asTop(path)
                    : new StartFolder(line.folder(), line.folder(), "", path);
        }
        // Problems that are yet to come get a folder of their own, rather than lie among the user's other files.
        boolean makesProblems =
                line.goal() == Goal.NEW || options.containsKey(Option.LISTEN) || options.containsKey(Option.SOURCES);
        boolean isProblemsDirectory = !line.path().isEmpty() && !options.containsKey(Option.SOURCES)
                || Files.exists(path.resolve("judge.yaml"));
        return makesProblems && !isProblemsDirectory && Files.isDirectory(path)
                ? StartFolder.of(path)
                : StartFolder.named(path);
    }

    /** A path that does not exist is the folder to make, or the one to make it in if the problem is named too. */
    private StartFolder startForNew(Path path) {
        if (options.containsKey(Option.PROBLEM) || path.endsWith(StartFolder.PROBLEMS)) {
            return new StartFolder(path.endsWith(StartFolder.PROBLEMS) ? path.resolveSibling("") : path, path, "");
        }
        Path parent = path.resolveSibling("");
        StartFolder usual = StartFolder.of(parent);
        Path directory = path.startsWith(usual.problemsDirectory()) || Files.isDirectory(usual.problemsDirectory())
                ? usual.problemsDirectory()
                : parent;
        options.put(Option.PROBLEM, Names.below(path.startsWith(directory) ? directory : parent, path));
        return new StartFolder(usual.top(), directory, "");
    }

    Exit execute() throws IOException {
        Exit exit =
                new Command(line.goal(), new Arguments(options, (option, path) -> line.resolve(path)), this).execute();
        if (ARCHIVE != null && exit.status() != Outcome.Status.ERROR) {
            // The JVM saves its classes as it exits. Only a run that has judged something has loaded them all.
            new File(ARCHIVE + ".complete").mkdir();
        }
        // A verification has listed its failures already.
        return exit.status() == Outcome.Status.FAILED && line.goal() == Goal.VERIFY
                ? new Exit(exit.status(), "", null)
                : exit;
    }

    @Override
    public Spelling frontEnd() {
        return spelling;
    }

    @Override
    public StartFolder startFolder() {
        return start;
    }

    @Override
    public Path buildDirectory() {
        return start.top().resolve("target");
    }

    @Override
    public void configure(JudgeConfig config) {
        String[] entries = StringUtils.split(options.getOrDefault(Option.MODULE, ""), File.pathSeparator);
        config.project(
                Project.of(Stream.of(entries).flatMap(this::classPathEntry).toList(), buildDirectory()));
        // The helpers write to it as they exit, which would keep those of a watch running after Ctrl-C.
        if (CACHE != null && line.goal() != Goal.WATCH) {
            config.startupCacheDirectory(Path.of(CACHE));
        }
    }

    /** As for java, a star stands for the jars of a folder. */
    private Stream<Path> classPathEntry(String entry) {
        Path path = line.resolve(Strings.CS.removeEnd(entry, "*"));
        if (!Files.exists(path)) {
            throw new JudgeException(
                    Option.MODULE,
                    "there is no " + path,
                    "compile the project first, and separate entries with " + File.pathSeparator);
        }
        return entry.endsWith("*")
                ? Stream.ofNullable(path.toFile().list())
                        .flatMap(Stream::of)
                        .filter(name -> name.matches("(?is).*\\.jar"))
                        .sorted()
                        .map(path::resolve)
                : Stream.of(path);
    }

    /** The classes come compiled. */
    @Override
    public void compile() {}

    @Override
    public Terminal terminal() {
        return screen.terminalFor(line);
    }
}
