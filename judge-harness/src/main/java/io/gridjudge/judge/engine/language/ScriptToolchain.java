package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a folder that brings its own {@code build} or {@code run} script. */
final class ScriptToolchain extends Toolchain {
    ScriptToolchain() {
        super(Language.SCRIPTS, "");
    }

    @Override
    Pattern comments() {
        return CustomToolchain.COMMENT_LINES;
    }

    /** A script finds its tools by name. */
    @Override
    public Inputs inputsOf(Code code, BuildContext context) {
        Map<String, Path> own = ((Code.Sources) code).own();
        List<Path> scripts =
                Stream.of("build", "run").filter(own::containsKey).map(own::get).toList();
        return new Inputs(List.of(), List.of("sh", "cc", "c++", "python3"), List.of(), List.of(), scripts);
    }

    @Override
    Program compile(Compilation compilation) throws IOException {
        Code.Sources sources = compilation.sources();
        BuildDirectory directory = compilation.directory();
        Path build = directory.folder.resolve("build");
        if (Files.isRegularFile(build)) {
            directory.run(command(build, sources), Map.of());
        }
        Path run = directory.folder.resolve("run");
        if (!Files.isRegularFile(run)) {
            throw new CompileException("build has made no file named run; have it write one");
        }
        return new Program(
                CommandLauncher.of(command(run, sources)), new ProgramFolder(directory.folder), directory.folder, null);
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
}
