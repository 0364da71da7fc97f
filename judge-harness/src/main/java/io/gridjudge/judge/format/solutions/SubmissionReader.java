package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.folders.FolderCheck;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.result.Submission;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the programs of a problem that are solutions: in the folder itself, and under {@code submissions/}. */
public final class SubmissionReader {

    private static final Pattern TEST_SCRIPT =
            Pattern.compile("(?i)((run[-_]?)?test(s|er)?|test[-_].*|.*[-_]test|run(ner)?|grader|scorer)\\.py");
    private static final Pattern RUNS_ON_CASES = Pattern.compile(
            "(?s)(?=.*(\\.(in|out|ans)\\b|listdir|glob)).*\\b(subprocess|os)\\.(system|[Pp]open|run|call|check_\\w+)\\(");

    // A method gets its input as arguments, and a helper may do the reading.
    private static final Pattern READS_INPUT = Pattern.compile("input|stdin|\\bopen\\s*\\(|\\b(def|import)\\s");

    private final Path folder;
    private final FormatVersion version;
    private final CodeReader code;
    private final FrontEnd frontEnd;
    private final Predicate<Path> isLeftOut;
    private final SubmissionRules rules;
    private final boolean scoring;
    private final List<String> allowedLanguages;
    public final UnjudgedFiles unjudged;
    private final List<Solution> solutions = new ArrayList<>();
    private final List<String> submissionNames = new ArrayList<>();
    private final Map<Path, String> students = new LinkedHashMap<>();

    public SubmissionReader(
            CodeReader code, Yaml problem, TestData data, ProblemSource source, Predicate<Path> isAuxiliary) {
        frontEnd = source.frontEnd();
        isLeftOut = source.exclusions().or(isAuxiliary);
        unjudged = new UnjudgedFiles(code);
        this.code = code;

        folder = code.problem();
        version = FormatVersion.of(problem);
        scoring = data.scoring() != null;
        allowedLanguages = problem.get("languages").map(Yaml::words).orElse(List.of("all"));
        Yaml file = Yaml.read(folder.resolve("submissions/submissions.yaml"));
        rules = new SubmissionRules(file.entries(), version, data, new LinkedHashSet<>());
    }

    /** Takes, by name, the files that belong to the problem but lie elsewhere. */
    public List<Solution> read(Map<String, Path> outside, List<Diagnostic> warnings) {
        for (Path entry : Folders.entries(folder)) {
            String name = Folders.name(entry);
            if (name.equals("submissions")) {
                Folders.entries(entry).forEach(kind -> readKind(entry, kind, warnings));
            } else if (!Files.isDirectory(entry)) {
                if ((code.languages().of(entry).isPresent() || SourceNames.looksLikeSource(entry))
                        && !isLeftOut.test(entry)) {
                    addAccepted(name, entry);
                }
            } else if (!name.matches("data|.*\\.files|" + FolderCheck.OTHER_FOLDERS)) {
                Folders.strayFiles(entry).stream()
                        .filter(file -> SourceNames.looksLikeSource(file)
                                && !outside.containsValue(file)
                                && !isLeftOut.test(file))
                        .forEach(file -> unjudged.addMisplaced(file, Names.below(folder, file)));
            }
        }
        outside.forEach((name, file) -> {
            if (!file.startsWith(folder.resolve("submissions"))
                    && !folder.equals(file.getParent())
                    && !isLeftOut.test(file)) {
                addAccepted(name, file);
            }
        });
        warnings.addAll(rules.warningsAfter(submissionNames));
        return code.helpers().withoutHelpers(solutions, solution -> (Code.Sources) solution.code());
    }

    /** Takes all solutions, since judge.yaml may have renamed a student's, or have made another one ungraded. */
    public List<Submission> ofStudents(List<Solution> all) {
        List<Submission> handedIn = new ArrayList<>();
        Map<Path, String> unrunnable = new LinkedHashMap<>(students);
        for (Solution solution : all) {
            if (solution.isUngraded()) {
                Optional<Path> entry = Optional.ofNullable(
                        solution.code() instanceof Code.Sources sources ? sources.location() : null);
                entry.ifPresent(unrunnable::remove);
                handedIn.add(
                        new Submission(solution.name(), entry.map(students::get).orElse(solution.name()), true));
            }
        }
        unrunnable.forEach((entry, student) ->
                handedIn.add(new Submission(Names.below(folder.resolve("submissions"), entry), student, false)));
        return handedIn;
    }

    private void addAccepted(String name, Path file) {
        Optional<String> key = TestlibSources.keyFor(file);
        if (key.isPresent()) {
            skip(
                    file,
                    name,
                    "it looks like no solution",
                    "name it in judge.yaml, as in \"" + key.get() + ": " + Names.below(folder, file)
                            + "\", or move it to submissions/accepted");
            return;
        }
        if (isTestScript(file)) {
            skip(
                    file,
                    name,
                    "it looks like a script that runs tests",
                    "if it is a solution, rename it or move it to submissions/accepted");
            return;
        }
        try {
            add(file, version.solution(name, code.withHelpers(code.solution(file, null, null)), Solution.ACCEPTED));
        } catch (CodeReader.UnrunnableException e) {
            skip(file, name, e.reason, e.remedy);
        }
    }

    /** A solution may have such a name too, but it reads an input and starts no program, or is the only source. */
    private boolean isTestScript(Path file) {
        return folder.equals(file.getParent())
                && TEST_SCRIPT.matcher(Folders.name(file)).matches()
                && Folders.entries(folder).stream()
                        .anyMatch(other -> !other.equals(file) && SourceNames.looksLikeSource(other))
                && Folders.sourceTexts(file)
                        .anyMatch(text -> RUNS_ON_CASES.matcher(text).lookingAt()
                                || !READS_INPUT.matcher(text).find());
    }

    private void readKind(Path submissions, Path kindFolder, List<Diagnostic> warnings) {
        String kind = Folders.name(kindFolder);
        new FolderCheck(folder, warnings).check(kindFolder, List.of("submissions"));
        if (!Files.isDirectory(kindFolder) && SourceNames.looksLikeSource(kindFolder)) {
            skip(kindFolder, kind, "", "move it from submissions to submissions/accepted");
        }
        for (Path entry : Folders.entries(kindFolder)) {
            String name = Names.below(submissions, entry);
            submissionNames.add(name);
            if (isLeftOut.test(entry) || (kind.equals(Solution.UNGRADED) && Students.isLitter(entry))) {
                continue;
            } else if (kind.equals(Solution.UNGRADED)) {
                students.put(entry, Students.of(entry, code.languages()));
            }
            List<Verdict> announced = kind.equals(Solution.UNGRADED) ? List.of() : ExpectedResults.in(entry);
            if (!rules.expectsSomethingOf(kind, name) && announced.isEmpty()) {
                skip(entry, name, "its folder names no expectation", version.suggestExpectation(kind));
            } else if (kind.equals(Solution.PARTIALLY_ACCEPTED) && !scoring) {
                skip(entry, name, "only a scoring problem has partial results", "set \"type: scoring\", or move it");
            } else {
                readEntry(kind, name, entry, announced);
            }
        }
    }

    private void readEntry(String kind, String name, Path entry, List<Verdict> announced) {
        try {
            String language = rules.setting(name, "language");
            Code.Sources own = code.solution(entry, language, rules.setting(name, "entrypoint"));
            // What lies beside a student's file is another student's.
            Code.Sources whole = kind.equals(Solution.UNGRADED) ? own : code.withHelpers(own);
            add(entry, rules.solution(kind, name, whole, announced));
        } catch (CodeReader.UnrunnableException e) {
            skip(entry, name, e.reason, e.remedy);
        } catch (JudgeException e) {
            // One student's folder must not keep the class from being graded.
            if (!kind.equals(Solution.UNGRADED)) {
                throw e;
            }
            unjudged.add(entry, e.diagnostic(frontEnd).about(name));
        }
    }

    private void add(Path location, Solution solution) {
        Language language = solution.code().language();
        if (allowedLanguages.contains("all")
                || allowedLanguages.stream()
                        .anyMatch(name -> language.isCalled(name)
                                || language.namesInPackages().contains(name))) {
            solutions.add(solution);
        } else {
            skip(location, solution.name(), "languages in problem.yaml leaves out " + language.name(), "");
        }
    }

    private void skip(Path location, String name, String reason, String remedy) {
        unjudged.add(location, Diagnostic.warning(reason, remedy).about(name));
    }
}
