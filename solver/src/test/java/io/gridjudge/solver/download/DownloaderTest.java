package io.gridjudge.solver.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.ListOptions;
import io.gridjudge.solver.text.Spelling;
import io.gridjudge.solver.text.WordLists;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.HttpUrl;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.DefaultFtpReply;
import org.apache.ftpserver.ftplet.DefaultFtplet;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.FtpRequest;
import org.apache.ftpserver.ftplet.FtpSession;
import org.apache.ftpserver.ftplet.FtpletResult;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloaderTest {
    private static final String LOOPBACK = "127.0.0.1";
    private static final byte[] LIST = "cat\ndog\n".getBytes(UTF_8);

    private final AtomicInteger listsServed = new AtomicInteger();
    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private Duration patience = Duration.ofSeconds(30);
    private HttpServer http;

    @TempDir
    Path cache;

    @BeforeEach
    void startServer() throws IOException {
        http = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
        http.createContext("/", this::serve);
        http.start();
    }

    @AfterEach
    void stopServer() {
        http.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        switch (path) {
            case "/word list" -> {
                listsServed.incrementAndGet();
                send(exchange, LIST.length, LIST);
            }
            case "/moved", "/loop", "/local" -> {
                exchange.getResponseHeaders()
                        .add(
                                "Location",
                                path.equals("/moved")
                                        ? "word%20list"
                                        : path.equals("/loop") ? path : "file:/no/such/list");
                exchange.sendResponseHeaders(302, -1);
            }
            case "/page" -> send(exchange, 0, "<html>\nLogin\n".getBytes(UTF_8));
            case "/cut" -> send(exchange, 100, LIST);
            case "/huge" -> send(exchange, 0, new byte[65 << 20]);
            case "/silent" -> exchange.sendResponseHeaders(200, 100);
            default -> exchange.sendResponseHeaders(404, -1);
        }
    }

    private static void send(HttpExchange exchange, int length, byte[] body) throws IOException {
        exchange.sendResponseHeaders(200, length);
        exchange.getResponseBody().write(body);
        exchange.getResponseBody().flush();
        exchange.getResponseBody().close();
    }

    private String url(String path) {
        return "http://" + LOOPBACK + ":" + http.getAddress().getPort() + path;
    }

    private int words(String url, Sha256 pin) throws BadInputException {
        PrintStream notes = new PrintStream(terminal, true, UTF_8);
        return new Downloader(cache, patience, notes, true, Map.of())
                .read(
                        url,
                        pin,
                        (name, bytes) -> WordLists.read(
                                name, bytes, new ListOptions(null, null, null, Spelling.AS_WRITTEN, false), notes))
                .size();
    }

    private void assertRefused(String url, Sha256 pin, String cause) {
        assertThatThrownBy(() -> words(url, pin))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void aDownloadFollowsRedirectsShowsProgressAndIsCached() throws BadInputException {
        assertThat(words(url("/moved"), null)).isEqualTo(2);
        assertThat(words(url("/moved"), Sha256.of(LIST))).isEqualTo(2);
        assertThat(listsServed).hasValue(1);
        assertThat(terminal.toString(UTF_8)).startsWith("\rDownloading: 0 of 0 KiB");
    }

    @Test
    void aPinRefusesOtherBytesAndReplacesAChangedCopy() throws Exception {
        assertRefused(
                url("/word list"),
                Sha256.of(new byte[0]),
                "has the SHA-256 " + Sha256.of(LIST).hex());
        words(url("/word list"), null);
        Files.writeString(cache.toFile().listFiles()[0].toPath(), "changed\n");
        assertThat(words(url("/word list"), Sha256.of(LIST))).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "/missing, status 404",
        "/page, HTML page",
        "/cut, cut off after 8 of 100",
        "/huge, larger than 64 MiB",
        "/loop, more than 20 times",
        "/local, less safe"
    })
    void aBadDownloadIsExplainedAndNotCached(String path, String cause) {
        assertRefused(url(path), null, cause);
    }

    @Test
    void aSilentServerTimesOut() {
        patience = Duration.ofMillis(300);
        assertRefused(url("/silent"), null, "timed out");
    }

    @Test
    void onlyAPinnedDownloadMayLeaveHttps() {
        HttpUrl secure = HttpUrl.get("https://" + LOOPBACK + "/");
        assertThat(Http.mayFollow(secure, url("/"), false)).isFalse();
        assertThat(Http.mayFollow(secure, url("/"), true)).isTrue();
        assertThat(Http.mayFollow(HttpUrl.get(url("/")), secure.toString(), false))
                .isTrue();
    }

    @Test
    void ftpServesAListAndItsRefusalsAreExplained(@TempDir Path home) throws Exception {
        Files.write(home.resolve("dict.txt"), LIST);
        Files.write(home.resolve("cut.txt"), LIST);
        FtpServerFactory factory = new FtpServerFactory();
        ListenerFactory listeners = new ListenerFactory();
        listeners.setServerAddress(LOOPBACK);
        listeners.setPort(0);
        Listener listener = listeners.createListener();
        factory.addListener("default", listener);
        factory.getFtplets().put("cut", new OverstatesSize());
        BaseUser anonymous = new BaseUser();
        anonymous.setName("anonymous");
        anonymous.setHomeDirectory(home.toString());
        factory.getUserManager().save(anonymous);
        FtpServer ftp = factory.createServer();
        ftp.start();
        try {
            String host = LOOPBACK + ":" + listener.getPort();
            assertRefused("ftp://" + host + "/missing.txt", null, "550");
            assertRefused("ftp://" + host + "/cut.txt", null, "cut off after 8 of 100");
            assertRefused(
                    "ftp://me:secret@" + host + "/dict.txt",
                    null,
                    "ftp://me@" + host + "/dict.txt: the download failed");
            assertThat(words("ftp://" + host + "/dict.txt", null)).isEqualTo(2);
        } finally {
            ftp.stop();
        }
    }

    private static final class OverstatesSize extends DefaultFtplet {
        @Override
        public FtpletResult beforeCommand(FtpSession session, FtpRequest request) throws FtpException {
            if (!request.getRequestLine().equals("SIZE cut.txt")) {
                return FtpletResult.DEFAULT;
            }
            session.write(new DefaultFtpReply(213, "100"));
            return FtpletResult.SKIP;
        }
    }
}
