package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.run.Preparation;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Oracle;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds the input and the answer of each test of a Polygon package. Those that it lacks are made by its generators and its main solution. */
final class PolygonTestMaker {
    // Only the output matters here, and this machine may be much slower than the setter's.
    private static final int TIME_FACTOR = 10;
    private static final long MAX_ANSWER_BYTES = 256 << 20;

    private final Call call;
    private final PolygonFiles files;
    private final NewFolder folder;
    final Map<PolygonTest, Path> inputs = new ConcurrentHashMap<>();
    final Map<PolygonTest, Path> answers = new ConcurrentHashMap<>();

    /** The folder has the problem's programs, and settings that name them. */
    PolygonTestMaker(Call call, PolygonFiles files, NewFolder folder) {
        this.call = call;
        this.files = files;
        this.folder = folder;
    }

    void complete(List<PolygonTest> tests, List<Path> dataFiles, String main) throws IOException {
        for (PolygonTest test : tests) {
            Optional<Path> input = test.command().isEmpty()
                    ? Optional.of(files.require(test.inputPath()))
                    : files.take(test.inputPath());
            input.ifPresent(file -> inputs.put(test, file));
            files.take(test.answerPath()).ifPresent(file -> answers.put(test, file));
        }
        List<PolygonTest> ungenerated =
                tests.stream().filter(test -> !inputs.containsKey(test)).toList();
        List<PolygonTest> unanswered =
                tests.stream().filter(test -> !answers.containsKey(test)).toList();
        if (ungenerated.isEmpty() && unanswered.isEmpty()) {
            return;
        }
        Problem problem = ProblemFolders.readAlone(call.source, folder.path);
        ReadyProblem ready = Preparation.of(call.engine, problem, List.of(), call);
        if (!ungenerated.isEmpty()) {
            call.info("Generating " + Quantities.count(ungenerated.size(), "input"));
            var byCommand = ungenerated.stream()
                    .collect(Collectors.groupingBy(PolygonTest::command, LinkedHashMap::new, Collectors.toList()));
            call.workers.inParallel(List.copyOf(byCommand.values()), alike -> generate(ready, alike, dataFiles));
        }
        if (!unanswered.isEmpty()) {
            Solution solution = mainSolution(problem, main);
            call.info("Making " + Quantities.count(unanswered.size(), "answer") + " with " + main);
            ready.programOf(solution);
            var oracle = new Oracle(ready, List.of(solution))
                    .withLimits((one, own) -> new Limits(
                            own.cpuTime().multipliedBy(TIME_FACTOR), own.memoryKiB() * 2, MAX_ANSWER_BYTES, null));
            call.workers.inParallel(unanswered, test -> answer(oracle, test));
        }
    }

    /** Takes the tests of one command, which may write several files. */
    private Path generate(ReadyProblem ready, List<PolygonTest> tests, List<Path> dataFiles) throws IOException {
        Problem problem = ready.problem;
        List<String> command = tests.get(0).command();
        AuxiliaryProgram generator = problem.generators().runnable().stream()
                .filter(program -> program.isCalled(command.get(0)))
                .findFirst()
                .orElseThrow(() -> incomplete(
                        "test " + tests.get(0).name() + " needs the generator " + command.get(0)
                                + ", which is missing or cannot be run",
                        problem.generators().unrunnable()));
        Path directory = Files.createDirectory(call.newFile());
        for (Path file : dataFiles) {
            Files.copy(file, directory.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
        Path printed =
                ready.auxiliaries.generate(generator.withArguments(command.subList(1, command.size())), directory);
        for (PolygonTest test : tests) {
            inputs.put(test, test.writtenAs().isEmpty() ? printed : writtenFile(directory, test));
        }
        return directory;
    }

    /** A generator may write the test's number with leading zeros. */
    private Path writtenFile(Path directory, PolygonTest test) {
        String wanted = StringUtils.stripStart(test.writtenAs(), "0");
        return FileTrees.files(directory).stream()
                .filter(file -> StringUtils.stripStart("" + directory.relativize(file), "0")
                        .equals(wanted))
                .findFirst()
                .orElseThrow(() -> incomplete(
                        '"' + String.join(" ", test.command()) + "\" has written no file " + test.writtenAs(),
                        List.of()));
    }

    private Solution mainSolution(Problem problem, String main) {
        String cause = main.isEmpty() ? "it has no main solution" : main + " cannot be run";
        return problem.solutions().stream()
                .filter(solution -> solution.name().equals(main))
                .findFirst()
                .orElseThrow(() -> incomplete(
                        "lacks answers, and " + cause,
                        problem.notJudged().stream()
                                .filter(reason ->
                                        !main.isEmpty() && reason.toString().contains(main))
                                .toList()));
    }

    private Oracle.Answer answer(Oracle oracle, PolygonTest test) throws IOException {
        Oracle.Answer answer = oracle.ask(test.name(), Objects.requireNonNull(inputs.get(test)));
        answer.dissent().ifPresent(main -> {
            String cause = main.solution().name() + " gets " + main.verdict() + " there";
            throw incomplete(
                    "lacks the answer of test " + test.name() + ", and " + cause,
                    List.of(main.run().message()));
        });
        answers.put(test, answer.test().answer());
        return answer;
    }

    private JudgeException incomplete(String message, List<?> details) {
        String remedy =
                "correct that, or download the full package, which has all tests and answers. A language can be set up in the judge.yaml of the problems directory";
        return files.tree.fault(message, remedy).withDetails(StringUtils.join(details, "\n"));
    }
}
