package io.gridjudge.judge.cache;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.text.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Results by a digest of all that they depend on. Between judges they are kept as gzipped JSON, whose checksum shows any
 * damage. The file is read when a result is first needed. Safe for several threads.
 */
public final class ResultCache {
    private static final int MAX_ENTRIES = 100_000;

    private final @Nullable Path file;
    // Each result as JSON, the least recently used first.
    private final Map<String, String> entries = new LinkedHashMap<>(16, 0.75f, true);
    private @Nullable ObjectMapper mapper;
    private boolean damaged;
    private boolean changed;

    /** Without a directory, the results stay in memory. */
    public ResultCache(@Nullable Path directory) {
        file = directory == null ? null : directory.resolve("results.json.gz");
    }

    private ObjectMapper load() {
        if (mapper == null) {
            mapper = new ObjectMapper();
            if (file != null && Files.exists(file)) {
                try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                    entries.putAll(mapper.readValue(in.readAllBytes(), new TypeReference<Map<String, String>>() {}));
                } catch (IOException | RuntimeException e) {
                    damaged = true;
                }
            }
        }
        return mapper;
    }

    public synchronized <T> Optional<T> get(String key, Class<T> type) throws IOException {
        ObjectMapper json = load();
        return entries.containsKey(key) ? Optional.of(json.readValue(entries.get(key), type)) : Optional.empty();
    }

    public synchronized void put(String key, Object result) throws IOException {
        entries.put(key, load().writeValueAsString(result));
        changed = true;
        if (entries.size() > MAX_ENTRIES) {
            entries.remove(entries.keySet().iterator().next());
        }
    }

    /** A fault of the file costs only time, and gets a warning. */
    public synchronized void save(Consumer<Diagnostic> warnings) {
        if (damaged) {
            warnings.accept(Diagnostic.warning(file + " is damaged, or from another version, so all was run", ""));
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
