package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeConfig;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A user's terminal. It runs scripts with bash, and their {@code mvn judge:} lines in this JVM, as the plugin would. */
final class Shell implements Host, FrontEnd {

    private static final Pattern COMMAND = Pattern.compile("(?m)^mvn .*");

    private final Workspace work;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
    private Path folder;

    Shell(Workspace work) {
        this.work = work;
        folder = work.root();
    }

    /** Every command has to pass, unless its comment says that it fails, or is refused. Returns what they print. */
    String run(String script) throws Exception {
        int start = printed.size();
        int done = 0;
        for (MatchResult command : COMMAND.matcher(script).results().toList()) {
            out.print(bash(script.substring(done, command.start())));
            judge(command.group());
            done = command.end();
        }
        out.print(bash(script.substring(done)));
        return new String(printed.toByteArray(), start, printed.size() - start, StandardCharsets.UTF_8);
    }

    String printed() {
        return printed.toString(StandardCharsets.UTF_8);
    }

    private String bash(String script) throws Exception {
        Process bash = new ProcessBuilder("bash", "-ec", script + "\nprintf '\\0%s' \"$PWD\"")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(bash.waitFor()).as("%s\n%s", script, said).isZero();
        folder = Path.of(StringUtils.substringAfterLast(said, "\0"));
        return StringUtils.substringBeforeLast(said, "\0");
    }

    private void judge(String line) throws Exception {
        List<String> words = bash("printf '%s\\n' " + line).lines().toList();
        Goal goal = Stream.of(Goal.values())
                .filter(one -> words.contains(name(one)))
                .findFirst()
                .orElseThrow();
        Map<Option, String> given = new EnumMap<>(Option.class);
        words.stream().filter(word -> word.startsWith("-D")).forEach(word -> {
            String[] parts = word.split("=", 2);
            Option option = goal.options().stream()
                    .filter(one -> flag(one).equals(parts[0]))
                    .findFirst()
                    .orElseThrow();
            given.put(option, parts.length == 1 ? "true" : parts[1]);
        });
        Exit exit;
        try {
            exit = new Command(
                            goal,
                            new Arguments(
                                    given,
                                    (option, path) -> folder.resolve(path).normalize()),
                            this)
                    .execute();
        } catch (JudgeException e) {
            exit = Exit.of(e, this);
        }
        out.println(exit.message());
        Outcome.Status expected = line.contains("# fails")
                ? Outcome.Status.FAILED
                : line.contains("# is refused") ? Outcome.Status.ERROR : Outcome.Status.PASSED;
        assertThat(exit.status()).as("%s\n%s", line, printed()).isEqualTo(expected);
    }

    @Override
    public String name(Goal goal) {
        return "judge:" + goal.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String name(Option option) {
        return "judge." + option.key();
    }

    @Override
    public String flag(Option option) {
        return "-D" + name(option);
    }

    @Override
    public FrontEnd frontEnd() {
        return this;
    }

    @Override
    public StartFolder startFolder() {
        return StartFolder.of(folder);
    }

    @Override
    public Path buildDirectory() {
        return work.buildDirectory();
    }

    @Override
    public void configure(JudgeConfig config) {
        config.project(Project.of(List.of(work.root().resolve("classes")), buildDirectory()))
                .startupCacheDirectory(Path.of("target/class-archives"));
    }

    @Override
    public void compile() {}

    @Override
    public Terminal terminal() {
        return new Terminal(
                (severity, line) -> out.println(line),
                null,
                false,
                false,
                false,
                InputStream.nullInputStream(),
                out,
                out);
    }
}
