package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.Program.Invocation;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript on Node.js. */
final class NodeToolchain extends CommandToolchain {
    private static final Pattern REQUIRE =
            Pattern.compile("\\b(?:require\\s*+\\(|from)\\s*+['\"](\\.\\.?/[^'\"\\n]++)['\"]");
    private static final Pattern MAIN = Pattern.compile("(?m)require\\.main\\b|^console\\.log\\(");
    private static final Pattern HEAP_IS_FULL =
            Pattern.compile("(?m)^FATAL ERROR: .*JavaScript heap out of memory|^# Fatal JavaScript invalid size error");
    private static final String PRELOAD = ".judge-preload.js";
    // What the runtime needs beside its heap.
    private static final long OVERHEAD_MIB = 48;
    private static final long MAX_STACK_KIB = 1 << 20;

    NodeToolchain() {
        super(Language.builtIn("javascript", "js", "node --check ${main}", "node ${main}"), "");
    }

    /** A script counts as a program if it asks whether it is one, or prints at its top level. */
    @Override
    public boolean hasMain(Path source, SourceIndex index) {
        return MAIN.matcher(index.text(source)).find();
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return index.found(REQUIRE, source)
                .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"))
                .flatMap(name -> SourceIndex.beside(source, name));
    }

    @Override
    Optional<Path> toolBehind(String name, Path found, Language language, BuildContext context) {
        boolean asks = name.equals("node") && equals(Toolchains.of(language));
        return asks ? Optional.of(Path.of(context.ask(found, "-p", "process.execPath"))) : Optional.empty();
    }

    @Override
    Map<String, String> prepare(BuildDirectory directory) throws IOException {
        // Node would take the kind of module from any package.json above the judge's folder.
        Files.writeString(directory.folder.resolveSibling("package.json"), "{}");
        // Output goes to a pipe, where process.exit() would drop what a file would have taken.
        Files.writeString(
                directory.folder.resolve(PRELOAD),
                "const pipe = process.stdout._handle; if (pipe) pipe.setBlocking(true);\n");
        return Map.of();
    }

    @Override
    Program.Launcher launcher(Compilation compilation) throws IOException {
        List<String> command = runCommand(compilation);
        command.add(1, "--require=" + compilation.directory().folder.resolve(PRELOAD));
        return new CommandLauncher(
                limit -> List.of(sized(command, limit, limit / 4 * 3, 8), sized(command, limit, limit, 1)),
                HEAP_IS_FULL);
    }

    private static Invocation sized(List<String> command, long limitKiB, long heapKiB, int semiSpaceMiB) {
        List<String> sized = new ArrayList<>(command);
        sized.add(1, "--stack-size=" + Math.min(limitKiB, MAX_STACK_KIB));
        sized.add(2, "--max-old-space-size=" + CommandLauncher.heapMiB(heapKiB, OVERHEAD_MIB));
        sized.add(3, "--max-semi-space-size=" + semiSpaceMiB);
        return new Invocation(sized);
    }
}
