package io.gridjudge.judge.format;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Language;
import java.nio.file.Path;
import java.util.List;

/**
 * Where problems come from, and all else that bears on reading them.
 *
 * @param sources globs below the base directory, in which <code>{problem}</code> stands for the name of a problem's folder
 * @param sourcepath folders in which Java solutions find shared classes
 * @param languages those to run; empty for all
 */
public record ProblemSource(
        Path directory,
        Project project,
        Path baseDirectory,
        List<String> sources,
        List<Path> sourcepath,
        List<String> languages,
        FrontEnd frontEnd) {

    public boolean runs(Language language) {
        return languages.isEmpty() || languages.stream().anyMatch(language::isCalled);
    }
}
