package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.Futures;
import io.gridjudge.judge.format.cases.CompanionFile;
import io.gridjudge.judge.format.settings.SourceSettings;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Receives problems from the Competitive Companion browser extension. Any web page can make a browser send to a port of
 * this machine too, so it takes only requests that no page could have caused.
 */
public final class CompanionServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_BYTES = 8 << 20;
    private static final int MAX_WAITING_NEWS = 1000;
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1)(:\\d+)?");
    private static final Pattern EXTENSION = Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");

    private final HttpServer server;
    // A sender that stalls must not hold up the others.
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> new Thread(work, "judge-companion"));
    private final BlockingQueue<Diagnostic> news = new LinkedBlockingQueue<>(MAX_WAITING_NEWS);
    private final ProblemSource source;
    private final FrontEnd frontEnd;

    private record Reply(int status, String text) {}

    /** Port 0 is any free one. */
    public CompanionServer(ProblemSource source, int port) {
        this.source = source;
        frontEnd = source.frontEnd();
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port), 0);
        } catch (IOException e) {
            throw new JudgeException(
                    Option.LISTEN,
                    "port " + port + " cannot be used (" + e.getMessage() + ")",
                    "stop the program that has it, or give another port, and add that in the extension's options");
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
        news.add(Diagnostic.info("Listening for Competitive Companion on " + LOOPBACK + ":"
                + server.getAddress().getPort()));
    }

    /** Hands on, on the caller's thread, what has happened since the last call. */
    public void reportTo(JudgeListener listener) {
        for (Diagnostic next; (next = news.poll()) != null; ) {
            listener.diagnostic(next);
        }
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Optional<Reply> refusal = refusal(exchange.getRequestMethod(), exchange.getRequestHeaders());
            Reply reply = refusal.isPresent()
                    ? refusal.get()
                    : receive(exchange.getRequestBody().readNBytes(MAX_BYTES + 1));
            if (reply.status() != HttpURLConnection.HTTP_OK) {
                news.offer(Diagnostic.warning("No problem was made of a request: " + reply.text(), ""));
            }
            // Without a body, so that nothing of this machine reaches the sender.
            exchange.sendResponseHeaders(reply.status(), -1);
        }
    }

    private static Optional<Reply> refusal(String method, Headers headers) {
        // A page whose name resolves to this machine sends that name as the host.
        if (!OWN_HOST.matcher(Objects.toString(headers.getFirst("Host"), "")).matches()
                || !headers.getOrDefault("Origin", List.of()).stream().allMatch(EXTENSION.asMatchPredicate())) {
            return Optional.of(new Reply(HttpURLConnection.HTTP_FORBIDDEN, "it comes from a web page"));
        }
        if (!method.equals("POST")) {
            return Optional.of(new Reply(HttpURLConnection.HTTP_BAD_METHOD, "it is no POST"));
        }
        // A page may send this type only after asking leave, which it never gets.
        boolean isJson =
                Objects.toString(headers.getFirst("Content-Type"), "").matches("(?i)application/json\\s*(;.*)?");
        if (!isJson) {
            return Optional.of(new Reply(HttpURLConnection.HTTP_UNSUPPORTED_TYPE, "its type is not application/json"));
        }
        return Optional.of(tooLarge())
                .filter(reply -> NumberUtils.toLong(headers.getFirst("Content-Length")) > MAX_BYTES);
    }

    private static Reply tooLarge() {
        return new Reply(
                HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                "it has more than " + Quantities.memoryLimit(MAX_BYTES / 1024));
    }

    private synchronized Reply receive(byte[] body) {
        if (body.length > MAX_BYTES) {
            return tooLarge();
        }
        try {
            new ProblemImporter(SourceSettings.applyTo(source), news::offer)
                    .receive(CompanionDrafts.of(CompanionFile.parse(new String(body, UTF_8), Path.of("problem.json"))));
            return new Reply(HttpURLConnection.HTTP_OK, "");
        } catch (IOException | RuntimeException e) {
            return new Reply(
                    HttpURLConnection.HTTP_BAD_REQUEST,
                    JudgeException.of(e).diagnostic(frontEnd).summary());
        }
    }

    /** A problem that is being written is finished first. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
        Futures.awaitTermination(threads);
    }
}
