package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.process.Environments;
import io.gridjudge.judge.process.Measurement;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.process.ProcessSpec;
import io.gridjudge.judge.process.ProcessSpec.Caps;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** The folder in which one source is compiled. Compilers run under a supervisor too, since they can also run away. */
final class BuildDirectory {
    private static final Caps CAPS = new Caps(Duration.ofSeconds(60), Duration.ofSeconds(120), 2 << 20, 1 << 30);
    private static final long MAX_TEXT_BYTES = 16 << 20; // A larger file is data in which nobody writes a constant.

    private final Path data; // Holds the files that are not sources, and exists only if there are any.
    final Path folder; // Holds the source and what is made from it, and nothing else.
    private final Path streams;
    private final ProcessRunner runner;

    BuildDirectory(Path workDirectory, ProcessRunner runner) throws IOException {
        this.runner = runner;
        streams = Files.createTempDirectory(workDirectory, "build");
        folder = Files.createDirectory(streams.resolve("program"));
        data = streams.resolve("data");
    }

    static Path write(Path file, String text) throws IOException {
        PathUtils.createParentDirectories(file);
        return Files.writeString(file, text);
    }

    void addData(String name, Path file, Constants constants) throws IOException {
        Optional<String> text = constants.values().isEmpty() || Files.size(file) > MAX_TEXT_BYTES
                ? Optional.empty()
                : SavedText.strictly(Files.readAllBytes(file), "UTF-8");
        for (Path copy : List.of(folder.resolve(name), data.resolve(name))) {
            if (text.isPresent()) {
                write(copy, constants.substituteIn(text.get()));
            } else {
                PathUtils.createParentDirectories(copy);
                Files.copy(file, copy).toFile().setWritable(true);
            }
            copy.toFile().setExecutable(Files.isExecutable(file));
        }
    }

    Program program(Program.Launcher launcher) {
        return new Program(launcher, Files.exists(data) ? data : null);
    }

    /** Returns the tool's standard output. */
    String run(List<String> command) throws IOException {
        Path input = Files.write(streams.resolve("in"), new byte[0]);
        Path out = streams.resolve("out");
        var spec = new ProcessSpec(command, Environments.forTools(), folder, input, out, streams.resolve("err"), CAPS);
        Measurement run = runner.run(spec);
        if (run.stop() != Measurement.Stop.NONE) {
            throw new CompileException("the compiler was stopped: it may take 60 s and 2 GiB");
        }
        String output = ProgramOutput.head(spec.output());
        if (!run.succeeded()) {
            String said = withoutFolder(ProgramOutput.head(spec.errors()) + output);
            throw new CompileException(said.isBlank() ? "the compiler failed without a message" : said);
        }
        return output;
    }

    void runOwnJavac(List<String> arguments) throws IOException {
        runner.javac(arguments).ifPresent(errors -> {
            throw new CompileException(withoutFolder(errors));
        });
    }

    /** A compiler's messages should name the file, not the folder of its copy. */
    private String withoutFolder(String messages) {
        return messages.replace(folder + File.separator, "");
    }
}
