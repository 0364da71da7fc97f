package io.gridjudge.solver.download;

import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.WordLists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Fetches over HTTP and HTTPS. OkHttp does the work; this class says what the solver accepts. */
final class Http {
    private static final Set<String> UNREADABLE_ENCODINGS = Set.of("br", "compress", "deflate", "zstd");

    private Http() {}

    static byte[] fetch(String url, Transfer transfer, @Nullable Sha256 pin, Proxies proxies)
            throws IOException, BadInputException {
        OkHttpClient client = new OkHttpClient.Builder()
                .connectTimeout(transfer.patience())
                .readTimeout(transfer.patience())
                .writeTimeout(transfer.patience())
                .callTimeout(transfer.deadline())
                .proxySelector(proxies)
                .proxyAuthenticator(proxies)
                .addNetworkInterceptor(chain -> exchange(chain, pin != null))
                .build();
        // With this header set, OkHttp hands over the bytes as they were sent, which a checksum may be of.
        Request request = new Request.Builder()
                .url(HttpUrl.get(url))
                .header("Accept", "*/*")
                .header("Accept-Encoding", "gzip")
                .build();
        try (Response response = client.newCall(withLoginAsHeader(request)).execute()) {
            if (response.code() != HttpURLConnection.HTTP_OK
                    && response.code() != HttpURLConnection.HTTP_NOT_AUTHORITATIVE) {
                throw new IOException("the server answered with status " + response.code());
            }
            byte[] sent = transfer.receive(
                    response.body().byteStream(), response.body().contentLength());
            return file(transfer.name(), response, sent, pin);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            client.connectionPool().evictAll();
        }
    }

    /** OkHttp drops this header when a redirect leads to another host, port or scheme. */
    private static Request withLoginAsHeader(Request request) {
        String login = loginOf(request.url());
        if (login == null) {
            return request;
        }
        // A proxy is sent the whole URL, and logs it.
        HttpUrl bare = request.url().newBuilder().username("").password("").build();
        return request.newBuilder().url(bare).header("Authorization", login).build();
    }

    /** Returns an authorization header for the {@code user:password@} of a URL, which OkHttp parses but does not send. */
    static @Nullable String loginOf(HttpUrl url) {
        return url.username().isEmpty() && url.password().isEmpty()
                ? null
                : Credentials.basic(url.username(), url.password(), StandardCharsets.UTF_8);
    }

    /** Runs for the first request and for each redirect. */
    private static Response exchange(Interceptor.Chain chain, boolean pinned) throws IOException {
        Response response = chain.proceed(withLoginAsHeader(chain.request()));
        String location = response.header("Location");
        if (response.isRedirect()
                && location != null
                && !mayFollow(chain.request().url(), location, pinned)) {
            response.close();
            // OkHttp would try again after any other IOException.
            throw new ProtocolException(
                    "it redirects to " + Downloader.withoutPassword(location) + ", which is less safe");
        }
        return response;
    }

    /** Only a pinned download may be redirected off HTTPS, because then nobody on the way can change it. */
    static boolean mayFollow(HttpUrl from, String location, boolean pinned) {
        HttpUrl to = from.resolve(location);
        return to != null && (to.isHttps() || !from.isHttps() || pinned);
    }

    /** Servers say "Content-Encoding: gzip" both of a file that they compressed and of one that is stored as gzip. */
    private static byte[] file(String name, Response response, byte[] sent, @Nullable Sha256 pin)
            throws IOException, BadInputException {
        String encoding = Objects.requireNonNullElse(response.header("Content-Encoding"), "")
                .toLowerCase(Locale.ROOT);
        if (UNREADABLE_ENCODINGS.contains(encoding)) {
            throw new IOException("the server compressed it with " + encoding + ", though asked for gzip");
        }
        if (!encoding.endsWith("gzip") || Sha256.of(sent).equals(pin)) {
            return sent;
        }
        byte[] decoded = WordLists.gunzipped(name, sent);
        boolean isStoredAsGzip = response.request().url().encodedPath().endsWith(".gz") && !WordLists.isGzip(decoded);
        return isStoredAsGzip && !Sha256.of(decoded).equals(pin) ? sent : decoded;
    }
}
