package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.NamedPaths;
import io.gridjudge.judge.text.ProgramOutput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Finds what has to be readable for a command to run, wherever its tools are installed. */
record Installations(PrivateFolders privateFolders) {
    private static final Pattern INTERPRETER = Pattern.compile("#!\\s*(/.*)");
    // Such a package manager links its packages to each other.
    private static final List<String> PREFIX_MARKS = List.of("conda-meta", "Cellar");
    private static final List<String> PROGRAM_FOLDERS = List.of("bin", "lib", "lib64", "libexec", "include");

    List<Path> of(List<String> command) {
        List<Path> named = namedIn(command);
        for (Path tool : List.copyOf(named)) {
            Matcher script = INTERPRETER.matcher(
                    isTool(tool) ? Uncheck.get(() -> ProgramOutput.firstLine(ProgramOutput.head(tool))) : "");
            if (script.lookingAt()) {
                named.addAll(namedIn(List.of(script.group(1))));
            }
        }
        return named.stream()
                .flatMap(path -> Stream.concat(Stream.of(path), isTool(path) ? foldersOf(path) : Stream.empty()))
                .toList();
    }

    /** Returns the paths in the words, and the tools that they name. A version manager's shim, which lies in no bin folder, is left out, so that the system's own tool is found. */
    private static List<Path> namedIn(List<String> words) {
        List<Path> named = new ArrayList<>(NamedPaths.in(words));
        words.stream()
                .flatMap(word -> Stream.of(word.split("[\\s;&|()]+")))
                .filter(name -> name.matches("\\w[\\w.+-]*"))
                .flatMap(name -> Executables.named(name).stream())
                .filter(tool -> tool.resolveSibling("").endsWith("bin"))
                .forEach(named::add);
        return named;
    }

    private static boolean isTool(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path) && Files.isReadable(path);
    }

    /** A link to a tool may have an installation of its own, as a virtual environment of Python does. */
    private Stream<Path> foldersOf(Path tool) {
        return Stream.concat(Mounts.linksTo(tool).stream(), Stream.of(FileTrees.realPath(tool)))
                .filter(Files::isRegularFile)
                .map(Path::getParent)
                .filter(folder -> folder.endsWith("bin"))
                .map(Installations::prefixOf)
                .flatMap(prefix ->
                        holdsUsersData(prefix) ? PROGRAM_FOLDERS.stream().map(prefix::resolve) : Stream.of(prefix));
    }

    private static Path prefixOf(Path bin) {
        return Stream.iterate(bin, Objects::nonNull, Path::getParent)
                .filter(folder -> PREFIX_MARKS.stream().anyMatch(mark -> Files.isDirectory(folder.resolve(mark))))
                .findFirst()
                .orElse(Objects.requireNonNull(bin.getParent()));
    }

    /** Tells whether more than programs lie there, as in a home folder, ~/.local or ~/.cargo. */
    private boolean holdsUsersData(Path prefix) {
        return privateFolders.oneLiesIn(prefix)
                || (("" + prefix.getFileName()).startsWith(".") && !Files.exists(prefix.resolve("pyvenv.cfg")));
    }
}
