package io.gridjudge.judge.goal.bundle;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.text.FileTrees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Finds the sources to bundle. */
final class BundleSources {
    /** A class of the project has the project's other sources as its source path. */
    static Code.Sources of(Code code, Project project) {
        if (code instanceof Code.Sources sources) {
            if (sources.included().keySet().stream().anyMatch(sources.language()::claims)) {
                throw new JudgeException(
                        "the problem adds sources of its own from its folder include",
                        "submit the solution's file as it is");
            }
            return sources;
        }
        String name = ((Code.MainClass) code).name();
        Map<Path, Path> all = new TreeMap<>();
        for (Path root :
                project.sourceDirectories().stream().filter(Files::isDirectory).toList()) {
            FileTrees.files(root).stream()
                    .filter(file -> code.language().claims(file.toString()) && !file.endsWith("module-info.java"))
                    .forEach(file -> all.putIfAbsent(root.relativize(file), file));
        }
        Path file = all.get(Path.of(StringUtils.substringBefore(name, "$").replace('.', '/') + ".java"));
        if (file == null) {
            throw new JudgeException("the source of " + name + " is not in this build", "bundle a source file");
        }
        return new Code.Sources(
                file,
                code.language(),
                Map.of("" + file.getFileName(), file),
                Map.of(),
                Map.of(),
                null,
                Code.Constants.NONE,
                all,
                CompileLimits.DEFAULT,
                code.encoding());
    }
}
