package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.Program.Invocation;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Go, without modules or cgo. */
final class GoToolchain extends CommandToolchain {
    // What the runtime needs beside its heap.
    private static final long OVERHEAD_MIB = 16;

    GoToolchain() {
        super(
                Language.builtIn(
                        "go", "go", "go build -buildmode=exe -o ${binary} ${compile_options} ${source}", "${binary}"),
                "package main\nfunc main() {}");
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return index.declaringNamesOf(source, language);
    }

    /** Go refuses some signs in a file's name, and reads a meaning into underscores. */
    @Override
    Path writeCopy(Path folder, String name, String text) throws IOException {
        return super.writeCopy(
                folder, name.replaceAll("[^\\p{L}\\p{N}./ -]", "-").replaceAll("(^|/)[- ]", "$1x-"), text);
    }

    /** A go.mod above the folder, or an import, must fetch nothing. */
    @Override
    Map<String, String> prepare(BuildDirectory directory) throws IOException {
        Map<String, String> variables = new HashMap<>(
                Map.of("GO111MODULE", "off", "GOTOOLCHAIN", "local", "CGO_ENABLED", "0", "GOOS", "", "GOARCH", ""));
        variables.put("GOPATH", "" + directory.folder.resolveSibling("go"));
        if (directory.isConfined()
                || (System.getenv("GOCACHE") == null
                        && !Files.isWritable(Path.of(System.getenv().getOrDefault("HOME", "/absent"))))) {
            // Confined builds can share it, since they run no code of the program's.
            Path cache = Files.createDirectories(directory.context.workDirectory.resolve("go-cache"));
            directory.letCompilerWrite(cache);
            variables.put("GOCACHE", "" + cache);
        }
        return variables;
    }

    @Override
    Program.Launcher launcher(Compilation compilation) throws IOException {
        if (!Files.isExecutable(compilation.directory().sourceFolder.resolve(BINARY))) {
            throw CompileException.withoutMain("it is not in package main; add \"package main\" and func main()");
        }
        List<String> command = runCommand(compilation);
        return new CommandLauncher(
                memoryKiB -> List.of(new Invocation(
                        command, Map.of("GOMEMLIMIT", CommandLauncher.heapMiB(memoryKiB, OVERHEAD_MIB) + "MiB"))),
                null);
    }
}
