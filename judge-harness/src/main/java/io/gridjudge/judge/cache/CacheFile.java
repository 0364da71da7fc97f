package io.gridjudge.judge.cache;

import com.fasterxml.jackson.core.type.TypeReference;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.Json;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.ControlChars;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The results that an incremental build may reuse, as gzipped JSON. Gzip's checksum shows any damage. */
public final class CacheFile implements ResultCache {
    private static final int MAX_ENTRIES = 100_000;

    private final Path file;

    /** The least recently used come first. */
    private final Map<String, CaseResult> entries = new LinkedHashMap<>(16, 0.75f, true);

    public CacheFile(Path file, Console console) {
        this.file = file;
        if (Files.exists(file)) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                entries.putAll(Json.MAPPER.readValue(
                        in.readAllBytes(), new TypeReference<LinkedHashMap<String, CaseResult>>() {}));
            } catch (IOException | RuntimeException e) {
                console.warn(ControlChars.escape(file.toString())
                        + " is damaged, or from another version; everything is run again");
            }
        }
    }

    @Override
    public synchronized Optional<CaseResult> get(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    @Override
    public synchronized void put(String key, CaseResult result) {
        entries.put(key, result);
        if (entries.size() > MAX_ENTRIES) {
            entries.remove(entries.keySet().iterator().next());
        }
    }

    public synchronized void save(Console console) {
        try {
            AtomicFiles.replace(file, out -> Json.MAPPER.writeValue(new GZIPOutputStream(out), entries));
        } catch (IOException e) {
            console.warn(ControlChars.escape(file.toString())
                    + " cannot be written, so the next run reuses less; remove it");
        }
    }
}
