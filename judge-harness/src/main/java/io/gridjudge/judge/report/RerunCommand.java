package io.gridjudge.judge.report;

import io.gridjudge.judge.text.Globs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the command that runs one failure again, quoted for a POSIX shell.
 *
 * @param options those of this build that bear on judging
 */
public record RerunCommand(List<String> options) {
    /** Returns the command for another goal of this build. */
    public String of(String goal, List<String> more) {
        return Stream.of(List.of("mvn", goal), options, more)
                .flatMap(List::stream)
                .map(RerunCommand::quoted)
                .collect(Collectors.joining(" "));
    }

    String of(String problem, String solution, @Nullable String testCase) {
        List<String> words = new ArrayList<>();
        words.add("-Djudge.problem=" + Globs.literal(problem));
        words.add("-Djudge.solution=" + Globs.literal(solution));
        if (testCase != null) {
            words.add("-Djudge.case=" + Globs.literal(testCase));
        }
        return of("judge:verify", words);
    }

    public static String quoted(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
