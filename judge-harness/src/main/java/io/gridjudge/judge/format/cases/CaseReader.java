package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.ProblemType;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.CaseSettings;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.problem.TestData.Scoring;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the cases of a problem: in the folder itself, at any depth below {@code data/}, and in any other folder that has one and no other use. */
public final class CaseReader {
    private static final Pattern VALIDATOR_TESTS =
            Pattern.compile("(?s)(invalid_input|invalid_output|valid_output)s?/.*");
    // Folders of drafts and of BAPCtools that hold no cases for solutions.
    private static final String OTHER_TOOLS_TESTS = "invalid_answers?|testing_tool_test";

    private final Path folder;
    private final Path data;
    private final CaseSettingsReader settingsReader;
    private final List<Diagnostic> warnings;
    private final Map<String, TestCase> cases = new TreeMap<>();
    private final List<TestData.ValidatorTest> validatorTests = new ArrayList<>();
    private final Map<String, CaseSettings> settingsByFolder = new TreeMap<>();
    private final Map<String, List<Yaml>> yamlByFolder = new TreeMap<>();

    private final Map<Path, CaseFiles> otherCasesByInput = new HashMap<>();
    private final Set<Path> otherCasesFiles = new HashSet<>();

    public CaseReader(Path folder, CaseSettingsReader settingsReader, List<Diagnostic> warnings) {
        this.folder = folder;
        this.settingsReader = settingsReader;
        this.warnings = warnings;
        data = folder.resolve("data");
    }

    public static boolean isInput(Path file) {
        return Folders.extension(file).equals("in") && !Files.isDirectory(file);
    }

    public static boolean looksLikeCaseFile(Path file) {
        return Names.withoutInvisible(Folders.name(file))
                .matches("(?i).+\\.(in|ans)(\\.txt)?|(input|output)[-_]?\\d*\\.txt");
    }

    /** Takes the cases that the problem has beside those in its folder. */
    public TestData read(Yaml problem, ProblemType type, List<CaseFiles> given) {
        for (CaseFiles test : OtherLayouts.in(folder)) {
            otherCasesByInput.put(test.input(), test);
            otherCasesFiles.addAll(List.of(test.input(), test.answer()));
        }
        readGroup(folder, settingsReader.defaults);
        given.forEach(test -> add(test, List.of(), Objects.requireNonNull(settingsByFolder.get(""))));
        CaseTree tree = new CaseTree(List.copyOf(cases.keySet()), yamlByFolder);
        Scoring scoring = type.scoring() ? new ScoringReader(problem, type, tree, new HashMap<>()).read() : null;
        return new TestData(List.copyOf(cases.values()), List.copyOf(validatorTests), settingsByFolder, scoring);
    }

    private String nameOf(Path path) {
        return Names.below(path.startsWith(data) ? data : folder, path);
    }

    private void readGroup(Path group, CaseSettings inherited) {
        List<Yaml> yaml = settingsReader.filesOf(group);
        CaseSettings settings = settingsReader.override(inherited, yaml);
        settingsByFolder.put(nameOf(group), settings);
        yamlByFolder.computeIfAbsent(nameOf(group), name -> new ArrayList<>()).addAll(yaml);
        List<Path> entries = new ArrayList<>(Folders.entries(group));
        List<CaseFiles> others = entries.stream()
                .filter(otherCasesByInput::containsKey)
                .map(otherCasesByInput::get)
                .toList();
        entries.removeAll(otherCasesFiles);
        Companions companions = Companions.among(entries);
        others.forEach(test -> add(test, companions.shared(), settings));
        Set<String> settingsFiles = new HashSet<>(Set.of("testdata", "test_group"));
        settingsFiles.addAll(group.equals(folder) ? Set.of("problem", "judge") : Set.of());
        entries.stream().filter(CaseReader::isInput).map(Folders::stem).forEach(settingsFiles::add);
        entries.forEach(entry -> new FolderCheck(folder, warnings).check(entry, settingsFiles));
        for (Path entry : entries) {
            if (Files.isDirectory(entry)) {
                readFolder(entry, settings);
            } else if (isInput(entry) && !(settingsReader.mayIgnore(entry) && lacksAnswer(entry))) {
                List<Path> beside = companions.of(entry);
                List<Yaml> own =
                        beside.isEmpty() ? List.of() : settingsReader.existing(Folders.withExtension(entry, "yaml"));
                addCase(entry, beside, settingsReader.override(settings, own));
            } else {
                checkBelongsToACase(entry);
            }
        }
    }

    private boolean lacksAnswer(Path input) {
        return !nameOf(input).startsWith("invalid_input")
                && Stream.of("ans", "out")
                        .noneMatch(extension -> Files.exists(Folders.withExtension(input, extension)));
    }

    private void readFolder(Path subfolder, CaseSettings settings) {
        boolean holdsFiles = Folders.extension(subfolder).equals("files");
        if (holdsFiles && Files.exists(Folders.withExtension(subfolder, "in"))) {
            Folders.files(subfolder).forEach(Folders::requireFile);
            return;
        }
        if (subfolder.startsWith(data) && nameOf(subfolder).matches(OTHER_TOOLS_TESTS)) {
            warn(subfolder, " is not run: its cases test a part that the format does not have", "");
        } else if (subfolder.startsWith(data) && holdsFiles) {
            throw noInput(subfolder);
        } else if (subfolder.startsWith(data)) {
            readGroup(subfolder, settings);
        } else if (!Folders.name(subfolder).matches("submissions|" + FolderCheck.OTHER_FOLDERS)) {
            List<Path> inside = Folders.strayFiles(subfolder);
            if (inside.stream()
                    .anyMatch(file -> otherCasesFiles.contains(file) || (isInput(file) && !lacksAnswer(file)))) {
                readGroup(subfolder, settings);
            } else {
                inside.stream().filter(CaseReader::looksLikeCaseFile).limit(1).forEach(this::warnNotJudged);
            }
        }
    }

    private void addCase(Path input, List<Path> companions, CaseSettings settings) {
        String name = FilenameUtils.removeExtension(nameOf(input));
        boolean testsValidators = VALIDATOR_TESTS.matcher(name).matches();
        boolean inputOnly = testsValidators && name.startsWith("invalid_input");
        Path answer = inputOnly ? input : beside(input, "answer", "ans", testsValidators ? "ans" : "out");
        Folders.requireReadable(input);
        Folders.requireReadable(answer);
        Path files = Folders.withExtension(input, "files");
        TestCase test =
                new TestCase(name, input, answer, files.toFile().isDirectory() ? files : null, companions, settings);
        if (testsValidators) {
            Path output = inputOnly ? null : beside(input, "output", "out", "out");
            validatorTests.add(new TestData.ValidatorTest(test, output, name.startsWith("valid"), false));
        } else {
            add(test);
            exampleOutput(test)
                    .ifPresent(output -> validatorTests.add(new TestData.ValidatorTest(test, output, true, true)));
        }
    }

    private void add(CaseFiles files, List<Path> companions, CaseSettings settings) {
        add(new TestCase(
                files.name(),
                Folders.requireFile(files.input()),
                Folders.requireFile(files.answer()),
                null,
                companions,
                settings));
    }

    private void add(TestCase test) {
        TestCase other = cases.put(test.name(), test);
        if (other != null) {
            String message =
                    "a second case is named \"" + test.name() + "\", after " + Names.below(folder, other.input());
            throw new JudgeException(message, "rename one of them").at(test.input());
        }
    }

    /** The default validator accepts every answer, so only another has to be asked about one. */
    private Optional<Path> exampleOutput(TestCase test) {
        Path example = Folders.withExtension(test.input(), "out");
        if (!example.equals(test.answer()) && test.companions().contains(example)) {
            return Optional.of(example);
        }
        boolean isShown = test.name().startsWith("sample/")
                && test.companions().stream()
                        .noneMatch(file -> Folders.name(file).matches(".*\\.(ans\\.statement|interaction)"));
        return isShown && settingsReader.validatesShownAnswers() ? Optional.of(test.answer()) : Optional.empty();
    }

    private static Path beside(Path input, String what, String extension, String otherwise) {
        Path usual = Folders.withExtension(input, extension);
        Path file = Files.isRegularFile(usual) ? usual : Folders.withExtension(input, otherwise);
        if (!Files.isRegularFile(file)) {
            String remedy = "add " + usual.getFileName() + " beside it, or move it out and give it to ";
            throw new JudgeException("has no " + what, ui -> remedy + ui.name(Goal.ADD)).at(input);
        }
        return file;
    }

    private void checkBelongsToACase(Path file) {
        String extension = Folders.extension(file);
        boolean isAnswer = extension.equals("ans") || extension.equals("out");
        boolean belongs = isAnswer && Files.exists(Folders.withExtension(file, "in"));
        if (!belongs && extension.equals("ans") && !settingsReader.mayIgnore(file)) {
            throw noInput(file);
        } else if (extension.equals("yaml")
                && file.startsWith(data)
                && Folders.stem(file).matches(".*\\d.*")
                && !Files.exists(Folders.withExtension(file, "in"))) {
            warn(file, " is not read", "a case's settings have the name of its input");
        } else if (!belongs && (isAnswer || looksLikeCaseFile(file))) {
            warnNotJudged(file);
        }
    }

    private void warnNotJudged(Path file) {
        warn(file, " is not judged", "a case is a pair such as NAME.in and NAME.ans");
    }

    private void warn(Path file, String whatAboutIt, String remedy) {
        warnings.add(Diagnostic.warning(Names.below(folder, file) + whatAboutIt, remedy));
    }

    private static JudgeException noInput(Path file) {
        String input = Folders.name(Folders.withExtension(file, "in"));
        return new JudgeException("has no input", "add " + input + " beside it, or remove it").at(file);
    }
}
