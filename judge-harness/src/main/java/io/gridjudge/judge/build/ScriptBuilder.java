package io.gridjudge.judge.build;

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
    static Program build(BuildDirectory directory) throws IOException {
        Path build = directory.folder.resolve("build");
        if (Files.isRegularFile(build)) {
            directory.run(command(build));
        }
        Path run = directory.folder.resolve("run");
        if (!Files.isRegularFile(run)) {
            throw new CompileException("build has made no file named run; have it write one");
        }
        var launcher = new CommandLauncher(command(run), Language.Platform.OTHER);
        return new Program(launcher, new ProgramFolder(directory.folder), directory.folder, null);
    }

    /** A zip or Windows may have taken a script's right to run, or changed its line ends. */
    private static List<String> command(Path file) throws IOException {
        String bytes = ProgramOutput.head(file);
        boolean isText = bytes.indexOf(0) < 0;
        if (isText) {
            Files.writeString(file, SavedText.read(file).replace("\r\n", "\n"));
        }
        file.toFile().setExecutable(true);
        return isText && !bytes.contains("#!") ? List.of("/bin/sh", file.toString()) : List.of(file.toString());
    }

    static List<Path> tools() {
        Stream<String> names = Stream.of("sh", "cc", "c++", "python3");
        return names.flatMap(tool -> Executables.named(tool).stream()).toList();
    }
}
