package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.Program.Invocation;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C# on Mono. */
final class MonoToolchain extends CommandToolchain {
    private static final String COMPILE =
            "mcs -codepage:utf8 -warn:0 -optimize+ -reference:System.Numerics -define:${define} ${compile_options} -out:${binary} ${source}";
    private static final Pattern HEAP_IS_FULL = Pattern.compile(
            "(?m)^(Unhandled Exception: ?\\R?|.*UNHANDLED EXCEPTION: )(System\\.)?OutOfMemoryException");

    MonoToolchain() {
        super(Language.builtIn("csharp", "cs", COMPILE, "mono ${binary}"), "class Empty { static void Main() {} }");
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return index.declaringNamesOf(source, language);
    }

    @Override
    Program.Launcher launcher(Compilation compilation) throws IOException {
        List<String> command = runCommand(compilation);
        return new CommandLauncher(
                memoryKiB -> {
                    String tight = "major=marksweep,soft-heap-limit=" + CommandLauncher.heapMiB(memoryKiB / 2, 0) + "m";
                    return List.of(new Invocation(command), new Invocation(command, Map.of("MONO_GC_PARAMS", tight)));
                },
                HEAP_IS_FULL);
    }
}
