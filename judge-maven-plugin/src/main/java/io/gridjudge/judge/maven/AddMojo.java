package io.gridjudge.judge.maven;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.author.CaseAdder;
import io.gridjudge.judge.execution.JudgeSession;
import io.gridjudge.judge.report.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Adds cases to a problem. An answer is saved only if the accepted solutions agree on it, or you stand for it. */
@Mojo(name = "add", aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class AddMojo extends AuthoringMojo {
    /** The input: a file, or a folder of them. */
    @Parameter(property = "judge.input")
    private @Nullable String input;

    /** A file with the known answer to the one input. */
    @Parameter(property = "judge.answer")
    private @Nullable String answer;

    /** Seeds for the generator, as in 1..20, in place of an input. */
    @Parameter(property = "judge.seeds")
    private @Nullable String seeds;

    /** The size for the generator, from 1 to 100. By default each seed has its own. */
    @Parameter(property = "judge.size")
    private @Nullable String size;

    @Override
    void run(BuildLayout layout, Console console) throws IOException, MojoFailureException {
        Optional<Path> inputPath = path("judge.input", input, layout);
        Optional<Path> answerPath = path("judge.answer", answer, layout);
        Optional<String> seedList = Values.given(seeds);
        if (inputPath.isPresent() == seedList.isPresent() || (seedList.isPresent() && answerPath.isPresent())) {
            throw new JudgeException(
                    "give either -Djudge.input=FILE, perhaps with -Djudge.answer=FILE, or -Djudge.seeds=1..20");
        }
        try (JudgeSession session = judge(layout).openSession()) {
            CaseAdder cases = new CaseAdder(subject(layout, session, console), caseName(), reference());
            if (inputPath.isPresent()) {
                cases.addFrom(inputPath.get(), answerPath.orElse(null));
            } else {
                cases.addGenerated(
                        seedList.orElseThrow(),
                        Values.whole("judge.size", size, 1, 100)
                                .map(Long::intValue)
                                .orElse(null),
                        generators());
            }
            if (!cases.refusals().isEmpty()) {
                throw new MojoFailureException(listed("Not saved:", cases.refusals()));
            }
        }
    }
}
