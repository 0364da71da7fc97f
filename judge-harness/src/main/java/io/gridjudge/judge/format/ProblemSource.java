package io.gridjudge.judge.format;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Language;
import java.nio.file.Path;
import java.util.List;

/** Where problems come from, and all else that bears on reading them. {@code JudgeConfig} describes each part. */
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
