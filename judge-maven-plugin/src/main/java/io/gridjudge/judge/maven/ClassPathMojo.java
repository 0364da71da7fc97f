package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.report.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Internal: compare runs this in an old revision, to compile it and learn where its classes are. */
@Mojo(name = ClassPathMojo.GOAL, aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class ClassPathMojo extends RunningMojo {
    static final String GOAL = "internal-class-path";
    static final String FILE_PROPERTY = "judge.internal.classPathFile";

    /** Gets the judged module's build directory, and then its class path, one entry a line. */
    @Parameter(property = FILE_PROPERTY, required = true)
    private String classPathFile;

    @Override
    void run(BuildLayout layout, Console console) throws IOException {
        JudgedModule judged = module(layout, layout.top());
        try {
            Files.write(
                    Path.of(classPathFile),
                    Stream.concat(Stream.of(judged.buildDirectory()), judged.classPath().stream())
                            .map(Path::toString)
                            .toList());
        } catch (Project.UnavailableException e) {
            throw new JudgeException(String.valueOf(e.getMessage()));
        }
    }
}
