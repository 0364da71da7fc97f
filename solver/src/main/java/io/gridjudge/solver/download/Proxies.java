package io.gridjudge.solver.download;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.Authenticator;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.Route;
import org.apache.commons.net.util.SubnetUtils;
import org.jspecify.annotations.Nullable;

/** Gives OkHttp the proxies that the environment names, which no Java client reads by itself. */
final class Proxies extends ProxySelector implements Authenticator {
    private static final String AUTHORIZATION = "Proxy-Authorization";

    private final Map<String, String> environment;
    private String route = "";

    Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Names the proxy last chosen, if any, for the message of a failure that it may have caused. */
    String route() {
        return route;
    }

    @Override
    public List<Proxy> select(URI url) {
        route = "";
        if (isExempt(url.getHost())) {
            return List.of(Proxy.NO_PROXY);
        }
        Optional<String> variable = variableFor(url.getScheme());
        if (variable.isEmpty()) {
            // Follows -Dhttp.proxyHost and its kin.
            return ProxySelector.getDefault().select(url);
        }
        HttpUrl proxy = proxyIn(variable.get());
        route = " (through the proxy in " + variable.get() + ")";
        return List.of(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port())));
    }

    @Override
    public @Nullable Request authenticate(@Nullable Route via, Response challenge) {
        Request request = challenge.request();
        if (request.header(AUTHORIZATION) != null) {
            return null;
        }
        return variableFor(request.url().scheme())
                .map(variable -> Http.loginOf(proxyIn(variable)))
                .map(login -> request.newBuilder().header(AUTHORIZATION, login).build())
                .orElse(null);
    }

    @Override
    public void connectFailed(URI url, SocketAddress proxy, IOException cause) {
        // There is no second proxy to prefer next time.
    }

    /** Like curl, it ignores HTTP_PROXY, which a request's header can set in a CGI program. */
    private Optional<String> variableFor(String scheme) {
        return scheme.equals("https") ? firstSet("https_proxy", "HTTPS_PROXY") : firstSet("http_proxy");
    }

    private Optional<String> firstSet(String... variables) {
        return Stream.of(variables).filter(name -> !value(name).isEmpty()).findFirst();
    }

    private String value(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }

    private HttpUrl proxyIn(String variable) {
        String value = value(variable);
        HttpUrl proxy = HttpUrl.parse(value.contains("://") ? value : "http://" + value);
        if (proxy == null || proxy.isHttps()) {
            String cause = variable + " must have the form http://HOST:PORT";
            throw new UncheckedIOException(cause, new IOException(cause));
        }
        return proxy;
    }

    private boolean isExempt(String host) {
        String patterns = firstSet("no_proxy", "NO_PROXY").map(this::value).orElse("");
        return Stream.of(patterns.toLowerCase(Locale.ROOT).split("[,\\s]+")).anyMatch(pattern -> covers(pattern, host));
    }

    private static boolean covers(String pattern, String host) {
        if (pattern.contains("/")) {
            try {
                SubnetUtils subnet = new SubnetUtils(pattern);
                subnet.setInclusiveHostCount(true);
                return subnet.getInfo().isInRange(host);
            } catch (IllegalArgumentException notIpv4) {
                return false;
            }
        }
        String domain = pattern.replaceFirst("^\\*?\\.", "");
        return pattern.equals("*")
                || host.equals(domain)
                || host.equals("[" + domain + "]")
                || host.endsWith("." + domain);
    }
}
