package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.Executables;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Builds a folder that brings its own {@code build} or {@code run} script. */
final class ScriptBuilder {
    static Program build(Code.Sources sources, BuildDirectory directory) throws IOException {
        Path build = directory.folder.resolve("build");
        if (Files.isRegularFile(build)) {
            directory.run(command(build, sources));
        }
        Path run = directory.folder.resolve("run");
        if (!Files.isRegularFile(run)) {
            throw new CompileException("build has made no file named run; have it write one");
        }
        var launcher = new CommandLauncher(command(run, sources), Language.Platform.OTHER);
        return new Program(launcher, new ProgramFolder(directory.folder), directory.folder, null);
    }

    /** A zip or Windows may have taken a script's right to run, or changed its line ends. */
    private static List<String> command(Path file, Code.Sources sources) throws IOException {
        String start = ProgramOutput.head(file);
        boolean isText = start.indexOf(0) < 0 && Files.size(file) <= SavedText.MAX_BYTES;
        if (isText) {
            file.toFile().setWritable(true);
            Files.writeString(
                    file,
                    SourceText.read("" + file.getFileName(), file, sources).replace("\r\n", "\n"));
        }
        file.toFile().setExecutable(true);
        // A shell starts it, so that a first line which names no interpreter is the script's failure and not the
        // judge's.
        return isText && !start.contains("#!")
                ? List.of("/bin/sh", file.toString())
                : List.of("/bin/sh", "-c", "exec \"$0\" \"$@\"", file.toString());
    }

    static List<Path> tools() {
        Stream<String> names = Stream.of("sh", "cc", "c++", "python3");
        return names.flatMap(tool -> Executables.named(tool).stream()).toList();
    }
}
