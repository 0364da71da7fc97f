package io.gridjudge.judge.cli;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Judge;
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
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
        if (line.goal() == Goal.NEW && isFolderToMake(path)) {
            start = startForNew(path);
            Path directory = start.problemsDirectory();
            spelling = new Spelling(
                    (Files.isDirectory(line.folder().resolve(StartFolder.PROBLEMS))
                                                    || directory.endsWith(StartFolder.PROBLEMS)
                                            ? StartFolder.of(line.folder()).problemsDirectory()
                                            : line.folder())
                                    .equals(directory)
                            ? ""
                            : "" + line.folder().relativize(directory),
                    line.options());
        } else {
            start = startAt(path);
            spelling = new Spelling(line.path(), line.options());
        }
    }

    private boolean isFolderToMake(Path path) {
        boolean isNamed = options.containsKey(Option.PROBLEM) || options.containsKey(Option.FROM);
        return !Files.exists(path) || (!isNamed && !line.path().isEmpty());
    }

    /** What is about to be imported looks like a problem too. */
    private boolean holdsProblems(Path folder, int depth) {
        Optional<Path> from = Optional.ofNullable(options.get(Option.FROM)).map(line::resolve);
        return Stream.ofNullable(folder.toFile().listFiles(file -> file.isDirectory() && !file.isHidden()))
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(inner -> from.filter(given -> given.startsWith(inner)).isEmpty()
                        && !inner.endsWith("target")
                        && Files.isReadable(inner))
                .anyMatch(inner -> Judge.hasCases(inner) || (depth > 1 && holdsProblems(inner, depth - 1)));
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
        StartFolder named = StartFolder.named(path);
        boolean makesProblems = line.goal() == Goal.NEW || options.containsKey(Option.LISTEN);
        boolean isUnclaimed = named.problemsDirectory().equals(path)
                && named.solution() == null
                && !Files.exists(path.resolve("judge.yaml"));
        // The first problems get a folder of their own, rather than lie among the user's other files.
        return isUnclaimed
                        && (options.containsKey(Option.SOURCES)
                                || (makesProblems && line.path().isEmpty() && !holdsProblems(path, 2)))
                ? StartFolder.of(path)
                : named;
    }

    /** A path that does not exist is the folder to make, or the one to make it in if the problem is named too. */
    private StartFolder startForNew(Path path) {
        if (options.containsKey(Option.PROBLEM) || path.endsWith(StartFolder.PROBLEMS)) {
            return new StartFolder(path.endsWith(StartFolder.PROBLEMS) ? path.resolveSibling("") : path, path, "");
        }
        Path existing = Stream.iterate(path.resolveSibling(""), Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        StartFolder usual = StartFolder.of(existing);
        StartFolder place = path.startsWith(usual.problemsDirectory())
                        && !usual.problemsDirectory().equals(existing)
                ? usual
                : StartFolder.named(existing);
        options.put(
                Option.PROBLEM,
                Names.below(path.startsWith(place.problemsDirectory()) ? place.problemsDirectory() : existing, path));
        return new StartFolder(place.top(), place.problemsDirectory(), "");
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

    /** A folder that can only be read gets one in the user's cache. */
    @Override
    public Path buildDirectory() {
        Path target = start.top().resolve("target");
        Path nearest = Files.exists(target) ? target : start.top();
        boolean isUsable = !Files.exists(nearest) || (Files.isDirectory(nearest) && Files.isWritable(nearest));
        return isUsable || CACHE == null
                ? target
                : Path.of(CACHE, "folders", Digests.of("" + target).substring(0, 16));
    }

    @Override
    public void configure(JudgeConfig config) {
        String[] entries = StringUtils.split(options.getOrDefault(Option.MODULE, ""), File.pathSeparator);
        config.project(Project.of(
                Stream.of(entries).flatMap(this::classPathEntry).toList(),
                start.top().resolve("target")));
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
