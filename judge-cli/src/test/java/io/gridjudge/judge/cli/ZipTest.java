package io.gridjudge.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.text.FileTrees;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Uses the zip as a user without Maven does: from a read-only folder with a space in its name, through a link, with an empty home. */
@Timeout(600)
@EnabledOnOs(OS.LINUX)
class ZipTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```");

    @TempDir
    static Path machine;

    @TempDir
    Path folder;

    @BeforeAll
    static void install() throws Exception {
        Path zip;
        try (Stream<Path> built = Files.list(Path.of("target"))) {
            zip = built.filter(file -> file.toString().endsWith(".zip"))
                    .max(Comparator.comparing(file -> file.toFile().lastModified()))
                    .orElseThrow();
        }
        String script = """
                mkdir "my tools" bin home
                unzip -q "$1" -d "my tools"
                chmod -R a-w "my tools"
                for tool in /usr/bin/* /bin/*; do case $tool in */mvn*) ;; *) tools+=("$tool") ;; esac; done
                ln -s "${tools[@]}" bin 2>/dev/null || true
                ln -sf "$2/bin/java" "$(command -v python3)" bin
                (cd bin && ln -sf ../my\\ tools/*/bin/gridjudge .)
                """;
        assertThat(new ProcessBuilder(
                                "bash", "-ec", script, "-", "" + zip.toAbsolutePath(), System.getProperty("java.home"))
                        .directory(machine.toFile())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }

    @AfterAll
    static void uninstall() throws Exception {
        // JUnit would warn of each link.
        new ProcessBuilder("sh", "-c", "chmod -R u+w 'my tools'; rm -r bin")
                .directory(machine.toFile())
                .start()
                .waitFor();
    }

    private Process start(String script) throws IOException {
        var shell = new ProcessBuilder("bash", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment().putAll(Map.of("PATH", "" + machine.resolve("bin"), "HOME", "" + machine.resolve("home")));
        return shell.start();
    }

    /** Every command has to pass, unless its comment says that it fails, or is refused. */
    private String run(String script) throws Exception {
        Process shell = start(script.replaceAll("(?m)^(.*)# fails", "status=0; $1 || status=\\$?; [ \\$status = 1 ] #")
                .replaceAll("(?m)^(.*)# is refused", "status=0; $1 || status=\\$?; [ \\$status = 2 ] #"));
        shell.getOutputStream().close();
        String printed = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(printed).isZero();
        return printed;
    }

    private static Stream<String> blocks(Path page, String language) {
        return BLOCK.matcher(Uncheck.get(() -> Files.readString(page)))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2));
    }

    static Stream<Path> guides() {
        return FileTrees.files(Path.of("../docs")).stream()
                .filter(page -> page.toString().endsWith(".md")
                        && blocks(page, "sh").anyMatch(script -> script.contains("gridjudge ")));
    }

    @ParameterizedTest
    @MethodSource("guides")
    void aGuidesCommandsRunAndPrintWhatItShows(Path page) throws Exception {
        String printed =
                run("if command -v mvn; then exit 1; fi\n" + blocks(page, "sh").collect(Collectors.joining()));
        assertThat(printed).isNotBlank().doesNotContain("mvn");
        blocks(page, "text").forEach(shown -> assertThat(printed).contains(shown));
    }

    @Test
    void itWatchesUntilItIsStoppedWithoutALocale() throws Exception {
        run("mkdir 합; echo 1 >합/1.in; echo 2 >합/1.ans; echo 'print(1)' >합/a.py");
        Process watch = start("exec gridjudge watch");
        try (BufferedReader lines = watch.inputReader(UTF_8)) {
            assertThat(lines.lines()
                            .filter(line -> line.contains("a.py on 1"))
                            .findFirst()
                            .orElseThrow())
                    .contains("WA  합");
            run("echo 'print(2)' >a.tmp; mv a.tmp 합/a.py");
            assertThat(lines.lines()
                            .filter(line -> line.startsWith("Judging passed"))
                            .findFirst())
                    .isPresent();
        } finally {
            List<ProcessHandle> helpers = watch.descendants().toList();
            watch.destroy();
            watch.waitFor();
            assertThat(helpers).noneMatch(ProcessHandle::isAlive);
        }
    }

    @Test
    void aFolderWithoutRoomForReportsGetsThemInTheCache() throws Exception {
        // No right keeps root from writing, but a file of that name does.
        assertThat(run("echo 1 >1.in; echo 2 >1.ans; echo 'print(2)' >a.py; touch target; gridjudge verify"))
                .contains("1 as expected", "Reports: " + machine.resolve("home/.cache/gridjudge"));
    }

    @Test
    void itKnowsItsVersionAndCompletesWords() throws Exception {
        assertThat(run("""
                gridjudge --version
                source <(gridjudge completion bash)
                COMP_WORDS=(gridjudge str) COMP_CWORD=1; _gridjudge; echo "${COMPREPLY[@]}"
                COMP_WORDS=(gridjudge stress --ti) COMP_CWORD=2; _gridjudge; echo "${COMPREPLY[@]}"
                JAVA_HOME=/absent gridjudge verify # is refused
                """)).matches("gridjudge \\d.*\nstress\n--time-budget\nJAVA_HOME is /absent.*\n");
    }
}
