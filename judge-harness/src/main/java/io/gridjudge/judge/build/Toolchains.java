package io.gridjudge.judge.build;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Language.Platform;
import io.gridjudge.judge.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the programs that a language's commands start. */
final class Toolchains {
    static final String NODE_PRELOAD = ".judge-preload.js";

    private final Map<Path, String> answers = new HashMap<>();
    private final IOSupplier<BuildDirectory> emptyDirectory;

    /** Tools are asked in an empty folder, since a file such as rust-toolchain.toml can name any program to run. */
    Toolchains(IOSupplier<BuildDirectory> emptyDirectory) {
        this.emptyDirectory = emptyDirectory;
    }

    /** Takes the tool as the language names it, and with its variables filled in. */
    String locate(String tool, String expanded, Language language) throws IOException {
        Path found = Executables.named(expanded).orElse(null);
        if (found == null) {
            String remedy = "install it, correct the language in judge.yaml, or leave the language out with %s=java";
            String message = tool + " was not found, and " + language.name() + " needs it";
            throw new JudgeException(message, ui -> remedy.formatted(ui.flag(Option.LANGUAGES)));
        }
        // Version managers put a script in a tool's place, which is slow, needs the user's environment, and hides an
        // upgrade.
        if (tool.matches("(python|pypy)[\\d.]*")) {
            return ask(found, "-Ec", "import sys; print(sys.executable)");
        } else if (tool.equals("node") && language.platform() == Platform.NODE) {
            return ask(found, "-p", "process.execPath");
        } else if (tool.equals("rustc")
                && language.compile().stream().noneMatch(word -> word.startsWith("+"))
                && (language.platform() == Platform.RUST || Files.exists(found.resolveSibling("rustup")))) {
            return Executables.at(Path.of(ask(found, "--print", "sysroot"), "bin", "rustc"))
                    .orElse(found)
                    .toString();
        }
        return found.toString();
    }

    List<Path> of(Language language) throws IOException {
        List<Path> tools = new ArrayList<>();
        for (List<String> command : List.of(language.compile(), language.run())) {
            if (!command.isEmpty() && !Language.VARIABLE.matcher(command.get(0)).find()) {
                tools.add(Path.of(locate(command.get(0), command.get(0), language)));
            }
        }
        return tools;
    }

    private synchronized String ask(Path tool, String... question) throws IOException {
        try {
            if (!answers.containsKey(tool)) {
                answers.put(tool, emptyDirectory.get().run(List.of(ArrayUtils.addFirst(question, tool.toString()))));
            }
            // The script may have printed a greeting first.
            return StringUtils.substringAfterLast(
                    "\n" + Objects.requireNonNull(answers.get(tool)).strip(), "\n");
        } catch (CompileException e) {
            throw new JudgeException(tool + " does not work", "repair or reinstall it: " + e.getMessage());
        }
    }

    /** Returns the variables that a compiler gets beside the user's. */
    static Map<String, String> environment(Platform platform, Jvm jvm, BuildDirectory directory) throws IOException {
        return switch (platform) {
            // Left to itself, kotlinc takes any JVM that it finds, with a heap of 512 MiB.
            case KOTLIN ->
                Map.of(
                        "JAVA_HOME", "" + jvm.home(),
                        "JAVA_OPTS",
                                "-Xmx" + directory.limits.memoryKiB() / 2
                                        + "k -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1");
            case GO -> {
                // A go.mod above the folder, or an import, must fetch nothing.
                Map<String, String> variables = new HashMap<>(Map.of(
                        "GO111MODULE", "off", "GOTOOLCHAIN", "local", "CGO_ENABLED", "0", "GOOS", "", "GOARCH", ""));
                variables.put("GOPATH", "" + directory.folder.resolveSibling("go"));
                if (directory.isConfined()
                        || (System.getenv("GOCACHE") == null
                                && !Files.isWritable(Path.of(System.getenv().getOrDefault("HOME", "/absent"))))) {
                    // Confined builds can share it, since they run no code of the program's.
                    Path cache = Files.createDirectories(
                            directory.folder.resolveSibling("../go-cache").normalize());
                    directory.letCompilerWrite(cache);
                    variables.put("GOCACHE", "" + cache);
                }
                yield variables;
            }
            default -> Map.of();
        };
    }

    static void prepare(Platform platform, BuildDirectory directory) throws IOException {
        if (platform == Platform.NODE) {
            // Node would take the kind of module from any package.json above the judge's folder.
            Files.writeString(directory.folder.resolveSibling("package.json"), "{}");
            // Output goes to a pipe, where process.exit() would drop what a file would have taken.
            Files.writeString(
                    directory.folder.resolve(NODE_PRELOAD),
                    "const pipe = process.stdout._handle; if (pipe) pipe.setBlocking(true);\n");
        }
    }

    /** Go refuses some signs in a file's name, and reads a meaning into underscores. */
    static String nameOfCopy(Platform platform, String name) {
        return platform == Platform.GO
                ? name.replaceAll("[^\\p{L}\\p{N}./ -]", "-").replaceAll("(^|/)[- ]", "$1x-")
                : name;
    }
}
