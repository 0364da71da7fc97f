package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.Scoring;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the cases of a problem: in the folder itself, and at any depth below {@code data/}. */
final class CaseReader {
    private static final Pattern VALIDATOR_TESTS =
            Pattern.compile("(invalid_input|invalid_output|valid_output)s?/.*", Pattern.DOTALL);

    /** Folders of drafts and of BAPCtools that hold no cases for solutions. */
    private static final String OTHER_TOOLS_TESTS = "invalid_answers?|testing_tool_test";

    private final Path folder;
    private final Path data;
    private final CaseSettingsReader settingsReader;
    private final List<String> warnings;
    private final Map<String, TestCase> cases = new TreeMap<>();
    private final List<TestData.ValidatorTest> validatorTests = new ArrayList<>();
    private final Map<String, CaseSettings> settingsByFolder = new TreeMap<>();
    private final Map<String, List<Yaml>> yamlByFolder = new TreeMap<>();

    CaseReader(Path folder, CaseSettingsReader settingsReader, List<String> warnings) {
        this.folder = folder;
        this.settingsReader = settingsReader;
        this.warnings = warnings;
        data = folder.resolve("data");
    }

    static boolean isInput(Path file) {
        return Folders.extension(file).equals("in") && !Files.isDirectory(file);
    }

    static boolean looksLikeCaseFile(Path file) {
        return Folders.name(file).matches("(?i).+\\.(in|ans)(\\.txt)?|(input|output)[-_]?\\d*\\.txt");
    }

    TestData read(Yaml problem, ProblemType type) {
        readGroup(folder, settingsReader.ofProblem());
        Scoring scoring = type.scoring()
                ? new ScoringReader(problem, type, new CaseTree(List.copyOf(cases.keySet()), yamlByFolder)).read()
                : null;
        return new TestData(List.copyOf(cases.values()), List.copyOf(validatorTests), settingsByFolder, scoring);
    }

    private String nameOf(Path path) {
        return Folders.below(path.startsWith(data) ? data : folder, path);
    }

    private void readGroup(Path group, CaseSettings inherited) {
        List<Yaml> yaml = settingsReader.filesOf(group);
        CaseSettings settings = settingsReader.override(inherited, yaml);
        settingsByFolder.put(nameOf(group), settings);
        yamlByFolder.computeIfAbsent(nameOf(group), name -> new ArrayList<>()).addAll(yaml);
        for (Path entry : Folders.entries(group)) {
            if (Folders.isDashed(entry)) {
                warnings.add(Folders.below(folder, entry) + ProblemReader.DASHED);
            } else if (Files.isDirectory(entry)) {
                readFolder(entry, settings);
            } else if (isInput(entry)) {
                addCase(
                        entry,
                        settingsReader.override(
                                settings, settingsReader.existing(Folders.withExtension(entry, "yaml"))));
            } else {
                checkBelongsToACase(entry);
            }
        }
    }

    private void readFolder(Path subfolder, CaseSettings settings) {
        if (Folders.extension(subfolder).equals("files") && Files.exists(Folders.withExtension(subfolder, "in"))) {
            return;
        }
        if (subfolder.startsWith(data) && nameOf(subfolder).matches(OTHER_TOOLS_TESTS)) {
            warnings.add(Folders.below(folder, subfolder)
                    + " is not run: its cases test a part that the format does not have");
        } else if (subfolder.startsWith(data)) {
            if (Folders.extension(subfolder).equals("files")) {
                throw noInput(subfolder);
            }
            readGroup(subfolder, settings);
        } else if (!Folders.name(subfolder).matches("submissions|" + SubmissionReader.OTHER_FOLDERS)) {
            Folders.files(subfolder).stream()
                    .filter(CaseReader::looksLikeCaseFile)
                    .findFirst()
                    .ifPresent(stray -> warnings.add(Folders.below(folder, stray)
                            + " and the cases beside it are not judged; move them below data/"));
        }
    }

    private void addCase(Path input, CaseSettings settings) {
        String name = FilenameUtils.removeExtension(nameOf(input));
        boolean testsValidators = VALIDATOR_TESTS.matcher(name).matches();
        boolean inputOnly = testsValidators && name.startsWith("invalid_input");
        Path answer = inputOnly ? input : beside(input, "answer", "ans", testsValidators ? "ans" : "out");
        for (Path file : List.of(input, answer)) {
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new BrokenProblemException(file, "cannot be read; make it a readable file");
            }
        }
        Path files = Folders.withExtension(input, "files");
        TestCase test = new TestCase(name, input, answer, Files.isDirectory(files) ? files : null, settings);
        if (testsValidators) {
            validatorTests.add(new TestData.ValidatorTest(
                    test, inputOnly ? null : beside(input, "output", "out"), name.startsWith("valid")));
        } else if (cases.put(name, test) != null) {
            throw new BrokenProblemException(input, "a second case is named \"" + name + "\"; rename one of them");
        }
    }

    private static Path beside(Path input, String what, String... extensions) {
        return Stream.of(extensions)
                .map(extension -> Folders.withExtension(input, extension))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new BrokenProblemException(
                        input,
                        "has no " + what + "; add " + Folders.name(Folders.withExtension(input, extensions[0]))
                                + " beside it, or move it out and give it to judge:add"));
    }

    private void checkBelongsToACase(Path file) {
        String extension = Folders.extension(file);
        boolean isAnswer = extension.equals("ans") || extension.equals("out");
        if (isAnswer && Files.exists(Folders.withExtension(file, "in"))) {
            return;
        }
        if (extension.equals("ans")) {
            throw noInput(file);
        }
        if (isAnswer || looksLikeCaseFile(file)) {
            warnings.add(Folders.below(folder, file) + " is not judged; a case is a pair NAME.in and NAME.ans");
        }
    }

    private static BrokenProblemException noInput(Path file) {
        return new BrokenProblemException(
                file,
                "has no input; add " + Folders.name(Folders.withExtension(file, "in")) + " beside it, or remove it");
    }
}
