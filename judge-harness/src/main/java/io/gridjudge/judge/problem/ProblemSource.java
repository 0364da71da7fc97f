package io.gridjudge.judge.problem;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Sandbox;
import io.gridjudge.judge.text.GlobList;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where problems come from, and all else that bears on reading them. {@code JudgeConfig} describes each part. */
public record ProblemSource(
        Path directory,
        Project project,
        Path baseDirectory,
        List<String> sources,
        List<Path> sourcepath,
        List<String> languages,
        Sandbox sandbox,
        FrontEnd frontEnd) {

    private static final int MAX_LOOKED_AT = 2000;

    public boolean runs(Language language) {
        GlobList names = GlobList.of(languages);
        return (names.including().isEmpty() || names.including().stream().anyMatch(language::isCalled))
                && names.excluding().stream().noneMatch(language::isCalled);
    }

    public boolean hasOutsideSources() {
        return !GlobList.of(sources).including().isEmpty();
    }

    /** Takes a quick look at a file or below a folder. */
    public boolean mayHoldJava(Path top) {
        try (Stream<Path> entries = Files.walk(top)) {
            return runs(Language.JAVA)
                    && Stream.concat(sources.stream(), entries.map(String::valueOf))
                            .limit(MAX_LOOKED_AT)
                            .anyMatch(entry -> entry.endsWith(".java"));
        } catch (IOException | UncheckedIOException reportedWhenItIsRead) {
            return false;
        }
    }

    /** Tells whether a pattern that starts with {@code !} matches a file, or a folder above it. */
    public boolean leavesOut(Path file) {
        return exclusions().test(file);
    }

    public Predicate<Path> exclusions() {
        return matcher(GlobList.of(sources).excluding().stream()
                .flatMap(glob -> Stream.of(glob, glob.replaceFirst("/?$", "/**"))));
    }

    /** Returns a test for whether a file below the base directory may be one of the outside sources, or a helper of one. */
    public Predicate<Path> mayBeSource() {
        Predicate<Path> matches = matcher(GlobList.of(sources).including().stream());
        return matches.or(SourceNames::looksLikeSource).or(SourceNames::isHeader);
    }

    private Predicate<Path> matcher(Stream<String> globs) {
        List<Pattern> patterns = globs.map(glob -> Globs.ofSources(Names.comparable(glob), "[^/]+?"))
                .toList();
        return file -> patterns.stream()
                .anyMatch(pattern -> pattern.matcher(Names.comparable(Names.below(baseDirectory, file)))
                        .matches());
    }
}
