package io.gridjudge.judge.maven;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Internal: compare runs this in an old revision, and watch after an edit, to compile it and learn where its classes are. */
@Mojo(name = ClassPathMojo.GOAL, aggregator = true, threadSafe = true)
public final class ClassPathMojo extends JudgeMojo {
    static final String GOAL = "internal-class-path";
    static final String FILE_PROPERTY = "judge.internal.classPathFile";

    /** Gets the judged module's build directory, and then its class path, one entry a line. */
    @Parameter(property = FILE_PROPERTY, required = true)
    private String classPathFile;

    /** The module whose class path is wanted. */
    @Parameter(property = "judge.module")
    @Nullable
    String module;

    public ClassPathMojo() {
        super(Goal.VERIFY);
    }

    @Override
    void run() throws IOException {
        compile();
        JudgedModule judged = judgedModule();
        Stream<Path> paths = Stream.concat(Stream.of(judged.buildDirectory()), judged.classPath().stream());
        PathUtils.createParentDirectories(Path.of(classPathFile));
        Files.write(Path.of(classPathFile), paths.map(Path::toString).toList());
    }

    static Project read(Path classPathFile) throws IOException {
        List<Path> paths =
                Files.readAllLines(classPathFile).stream().map(Path::of).toList();
        return Project.of(paths.subList(1, paths.size()), paths.get(0));
    }
}
