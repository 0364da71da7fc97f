package io.gridjudge.judge;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link Judge#watch} does beside judging. By default nothing. */
public final class WatchRequest {
    private @Nullable Integer listen;

    /**
     * Has it make a folder for each problem that the Competitive Companion browser extension sends to this port of
     * 127.0.0.1. Port 0 is any free one, which a diagnostic names.
     */
    public WatchRequest listen(int port) {
        listen = Option.LISTEN.requireWithin(port, 0, 65_535);
        return this;
    }

    public Optional<Integer> listen() {
        return Optional.ofNullable(listen);
    }
}
