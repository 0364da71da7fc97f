package io.gridjudge.judge.engine.cache;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Results by a digest of all that they depend on. Between judges they are kept as gzipped JSON, whose checksum shows any
 * damage. The file is read when a result is first needed. Safe for several threads.
 */
public final class ResultCache {
    private static final int MAX_ENTRIES = 100_000;
    private static final long MAX_CHARS = Math.min(Runtime.getRuntime().maxMemory() / 8, 256 << 20);

    final Optional<Path> directory;
    private final @Nullable Path file;
    // Each result as JSON, the least recently used first.
    private final Map<String, String> entries = new LinkedHashMap<>(16, 0.75f, true);
    // For each result that this judge has added, the round in which it was last used.
    private final Map<String, Integer> lastUses = new HashMap<>();
    private int round;
    private @Nullable ObjectMapper mapper;
    private long chars;
    private boolean damaged;
    private boolean changed;

    /** Without a directory, the results stay in memory. */
    public ResultCache(@Nullable Path directory) {
        this.directory = Optional.ofNullable(directory);
        file = directory == null ? null : directory.resolve("results.json.gz");
    }

    private ObjectMapper load() {
        if (mapper == null) {
            // Escaping at most doubles the entries' length.
            var limits = StreamReadConstraints.builder()
                    .maxDocumentLength(2 * MAX_CHARS)
                    .maxTokenCount(2L * MAX_ENTRIES + 2);
            mapper = new ObjectMapper(JsonFactory.builder()
                            .streamReadConstraints(limits.build())
                            .build())
                    .disable(JsonParser.Feature.AUTO_CLOSE_SOURCE);
            if (file != null && Files.exists(file)) {
                try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                    Map<String, String> stored = mapper.readValue(in, new TypeReference<Map<String, String>>() {});
                    // The checksum is read last.
                    IOUtils.skip(in, MAX_CHARS);
                    stored.forEach(this::add);
                } catch (IOException | RuntimeException e) {
                    damaged = true;
                }
            }
        }
        return mapper;
    }

    public synchronized <T> Optional<T> get(String key, Class<T> type) throws IOException {
        ObjectMapper json = load();
        lastUses.replace(key, round);
        return entries.containsKey(key) ? Optional.of(json.readValue(entries.get(key), type)) : Optional.empty();
    }

    public synchronized void put(String key, Object result) throws IOException {
        add(key, load().writeValueAsString(result));
        lastUses.put(key, round);
        changed = true;
    }

    /** Keeps the results of a long series of edits from piling up. */
    public synchronized void endRound(int roundsKept) {
        round++;
        List<String> unused = lastUses.keySet().stream()
                .filter(key -> lastUses.getOrDefault(key, round) < round - roundsKept)
                .toList();
        unused.forEach(this::remove);
    }

    private void remove(String key) {
        chars -= StringUtils.length(entries.remove(key));
        lastUses.remove(key);
    }

    private void add(String key, String json) {
        chars += json.length() - StringUtils.length(entries.put(key, json));
        while (entries.size() > MAX_ENTRIES || chars > MAX_CHARS) {
            remove(entries.keySet().iterator().next());
        }
    }

    /** A fault of the file costs only time, and gets a warning. */
    public synchronized void save(Consumer<Diagnostic> warnings) {
        if (damaged) {
            warnings.accept(Diagnostic.warning(file + " is damaged, or from another version, so all was run", ""));
        }
        if (file != null) {
            TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(file.resolveSibling(""));
        }
        try {
            if (file != null && changed) {
                AtomicFiles.replace(file, out -> load().writeValue(new GZIPOutputStream(out), entries));
            }
        } catch (IOException e) {
            warnings.accept(Diagnostic.warning(file + " cannot be written, so the next run reuses less", "remove it"));
        }
        damaged = false;
        changed = false;
    }
}
