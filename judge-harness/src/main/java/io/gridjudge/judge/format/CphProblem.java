package io.gridjudge.judge.format;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.cases.CaseFiles;
import io.gridjudge.judge.format.cases.CaseReader;
import io.gridjudge.judge.format.cases.CompanionFile;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.Keys;
import io.gridjudge.judge.format.settings.SettingsWriter;
import io.gridjudge.judge.format.settings.Yaml;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A source for which the editor extension cph keeps cases and limits, in {@code .cph/.SOURCE_HASH.prob} beside it. The
 * hash is the MD5 of the source's path, so a source that has been moved may have several such files.
 */
public record CphProblem(Path source, List<Path> files) {
    public static final String FOLDER = ".cph";
    private static final Pattern FILE = Pattern.compile("(?s)\\.(.+)_[^_]+\\.prob");

    static List<CphProblem> in(Path folder) {
        Map<Path, List<Path>> bySource = new TreeMap<>();
        Stream.ofNullable(folder.resolve(FOLDER).toFile().list())
                .flatMap(Stream::of)
                .sorted()
                .map(FILE::matcher)
                .filter(name -> name.matches() && new File(folder.toFile(), name.group(1)).isFile())
                .forEach(name -> bySource.computeIfAbsent(folder.resolve(name.group(1)), absent -> new ArrayList<>())
                        .add(folder.resolve(FOLDER).resolve(name.group())));
        return bySource.entrySet().stream()
                .map(one -> new CphProblem(one.getKey(), one.getValue()))
                .toList();
    }

    /** Returns the folder for what the judge adds, such as cases that it has found. It need not exist. */
    Path ownFolder() {
        return source.resolveSibling(FOLDER).resolve(source.getFileName());
    }

    /** Returns those in its own folder, for when the source's folder has become the problem. */
    List<CaseFiles> addedCases() {
        return Folders.files(ownFolder()).stream()
                .filter(CaseReader::isInput)
                .map(input -> new CaseFiles("cph/" + Folders.stem(input), input, Folders.withExtension(input, "ans")))
                .toList();
    }

    /** Returns the defaults that its source's folder gives, unless they are those of the problems directory. */
    List<Yaml> settingsBeside(Path directory) {
        Yaml judge = Yaml.read(source.resolveSibling(ProblemReader.JUDGE_YAML));
        Yaml problem = Yaml.read(source.resolveSibling(ProblemReader.PROBLEM_YAML));
        if (directory.equals(source.getParent())) {
            return List.of(problem);
        }
        judge.requireKeys(Keys.SHARED);
        return List.of(judge, problem);
    }

    CompanionFile read() throws IOException {
        String hash = DigestUtils.md5Hex(source.toString());
        Optional<Path> current =
                files.stream().filter(file -> Folders.name(file).contains(hash)).findFirst();
        if (current.isEmpty() && files.size() > 1) {
            String both = Folders.name(files.get(0)) + " and " + Folders.name(files.get(1));
            throw new JudgeException("has its cases in both " + both, "remove one of them from " + FOLDER).at(source);
        }
        CompanionFile kept = CompanionFile.read(current.orElse(files.get(0)));
        if (kept.isInteractive()) {
            throw new JudgeException(
                            "is an interactive problem",
                            ui -> "import it with " + ui.name(Goal.NEW) + ", and add its interactor")
                    .at(kept.file());
        }
        return kept;
    }

    /** Returns the limits and the names of the files, as the settings of a {@code judge.yaml}. */
    static Yaml settingsOf(CompanionFile kept) {
        Map<String, Object> limits = new HashMap<>();
        Optional.ofNullable(kept.seconds()).ifPresent(seconds -> limits.put("time_limit", seconds));
        Optional.ofNullable(kept.mebibytes()).ifPresent(memory -> limits.put("memory", memory));
        Map<String, Object> settings = new HashMap<>(kept.ioFiles().asSettings());
        settings.put("limits", limits);
        return Yaml.ofText(kept.file(), SettingsWriter.write(settings));
    }

    /** Programs read files, so the samples are written to a new folder. */
    static List<CaseFiles> casesOf(CompanionFile kept, Path folder) throws IOException {
        Files.createDirectories(folder);
        List<CaseFiles> cases = new ArrayList<>();
        for (CompanionFile.Sample sample : kept.samples()) {
            int number = cases.size() + 1;
            cases.add(new CaseFiles(
                    "sample/cph-" + number,
                    write(folder.resolve(number + ".in"), sample.input()),
                    write(folder.resolve(number + ".ans"), sample.answer())));
        }
        return cases;
    }

    /** The editor's text boxes leave out the last line end, which is nothing to warn of. */
    private static Path write(Path file, String text) throws IOException {
        return Files.write(file, text.lines().toList());
    }
}
