package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.WatchListener;
import io.gridjudge.judge.WatchRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.SolutionResult;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CompanionServerTest {
    private static final String JSON = "Host: localhost:1\r\nContent-Type: application/json\r\n";
    private static final String PROBLEM =
            "{\"name\": \"%s\", \"url\": \"%s\", \"timeLimit\": 1500, \"memoryLimit\": 128, \"tests\": [{\"input\": \"1\", \"output\": \"ok\"}], \"batch\": {\"id\": \"x\", \"size\": 2}}";

    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private Workspace work;
    private Judge judge;
    private Thread watch;
    private int port;

    @BeforeEach
    void listen(@TempDir Path folder) throws InterruptedException {
        work = new Workspace(folder);
        judge = Workspace.open(work.config());
        WatchListener listener = new WatchListener() {
            @Override
            public void diagnostic(Diagnostic diagnostic) {
                events.add(diagnostic.toString());
            }

            @Override
            public void solutionJudged(String problem, SolutionResult result) {
                events.add(problem + " " + result.name() + " " + result.verdict());
            }
        };
        watch = new Thread(
                () -> catchThrowable(() -> judge.watch(new Selection(), new WatchRequest().listen(0), listener)));
        watch.start();
        port = Integer.parseInt(StringUtils.substringAfter(events.take(), "127.0.0.1:"));
    }

    @AfterEach
    void closingFreesThePort() throws Exception {
        judge.close();
        watch.join();
        new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    }

    private void await(String text) throws InterruptedException {
        while (!events.take().contains(text)) {}
    }

    private int send(String method, String headers, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String length =
                    headers.contains("-Length") ? "" : "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
            socket.getOutputStream()
                    .write((method + " / HTTP/1.1\r\n" + headers + length + "\r\n" + body).getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
        }
    }

    private void sendProblem(String name, String url) throws IOException {
        assertThat(send("POST", JSON + "Origin: chrome-extension://abcdef\r\n", PROBLEM.formatted(name, url)))
                .isEqualTo(200);
    }

    @Test
    void theProblemsOfAContestAreMadeFromTheTemplatesAndJudged() throws Exception {
        work.write(".templates/a.py", "print()");
        try (Socket stalled = new Socket(InetAddress.getLoopbackAddress(), port)) {
            stalled.getOutputStream().write("POST / HT".getBytes(UTF_8));
            sendProblem("A+B", "https://judge.example/problem/1000");
            sendProblem("B. 별 찍기", "https://judge.example/contest/1/B");
        }

        assertThat(work.file("b-별-찍기/a.py")).hasContent("print()");
        work.write("b-별-찍기/a.py", "print('ok')");
        await("b-별-찍기 a.py AC");
        assertThat(work.file("1000").toFile().list())
                .containsExactlyInAnyOrder("a.py", "data", "input.spec", "problem.yaml");
        assertThat(work.folders().read("1000").limits().cpuTime()).hasMillis(1500);
    }

    @Test
    void workIsNeverOverwrittenAndANamesakeGetsItsOwnFolder() throws Exception {
        work.write("gold/9202/problem.yaml", "name: mine");
        sendProblem("Game", "https://judge.example/contest/1/A");
        work.write("game/Main.java", "mine");

        sendProblem("Game", "https://judge.example/contest/1/A#top");
        sendProblem("Game", "https://judge.example/contest/2/A");
        sendProblem("Boggle", "https://judge.example/problem/9202");

        await("gold/9202 already exists");
        assertThat(work.folders().names()).containsExactly("game", "game-2", "gold/9202");
        assertThat(work.file("game/Main.java")).hasContent("mine");
    }

    @Test
    void everyNameStaysAPlainFolderOfTheProblemsDirectory() throws IOException {
        for (String name :
                List.of("../../up", "/etc/x", "..", "data", ".templates", "한".repeat(400), "a\\\"\\nlimits: [")) {
            sendProblem(name, "");
        }

        assertThat(work.folders().names())
                .containsExactlyInAnyOrder(
                        "up", "etc-x", "problem", "data-problem", "templates", "한".repeat(60), "a-limits")
                .allSatisfy(
                        name -> assertThat(work.folders().read(name).cases()).hasSize(1));
        assertThat(work.root().toFile().list()).isSubsetOf("problems", "target");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | Host: localhost~Content-Type: application/json~Origin: https://page.example~ | | 403
            POST | Host: localhost~Content-Type: application/json~Origin: null~ | | 403
            POST | Host: localhost.page.example~Content-Type: application/json~ | | 403
            POST | Host: localhost~Content-Type: text/plain; application/json~ | | 415
            POST | Host: localhost~ | | 415
            OPTIONS | Host: localhost~Content-Type: application/json~ | | 405
            POST | Host: localhost~Content-Type: application/json~Content-Length: 999999999~ | | 413
            POST | Host: localhost~Content-Type: application/json~ | {"tests": [ | 400
            POST | Host: localhost~Content-Type: application/json~ | {"tests": [], "output": {"type": "file", "fileName": "../x"}} | 400
            """)
    void anyOtherRequestIsRefusedAndMakesNothing(String method, String headers, String body, int status)
            throws Exception {
        assertThat(send(
                        method,
                        headers.replace("~", "\r\n"),
                        Objects.requireNonNullElse(body, PROBLEM.formatted("a", ""))))
                .isEqualTo(status);

        await("No problem was made of a request");
        assertThat(work.file("")).doesNotExist();
    }

    @Test
    void itListensOnLoopbackAloneAndAPortInUseIsAnError() throws IOException {
        String sockets = Files.readString(Path.of("/proc/net/tcp")) + Files.readString(Path.of("/proc/net/tcp6"));
        assertThat(sockets.lines().filter(line -> line.matches(".*:%04X 0+:0000 0A .*".formatted(port))))
                .singleElement()
                .asString()
                .contains("0100007F:");

        try (Judge second = Workspace.open(work.config())) {
            assertThatThrownBy(() ->
                            second.watch(new Selection(), new WatchRequest().listen(port), new WatchListener() {}))
                    .hasMessageContainingAll("port " + port + " cannot be used", "give another port");
        }
    }
}
