package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.ProcessSpec;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Saves what a program writes to its two streams, up to the cap. So it is the judge that meets a full disk, and notices. */
final class CapturedOutput implements Closeable {
    private final ProcessSpec spec;
    private final Map<Path, FileChannel> files = new HashMap<>();
    private long bytes;

    CapturedOutput(ProcessSpec spec) {
        this.spec = spec;
    }

    synchronized void add(boolean isError, ByteBuffer chunk) {
        Path path = isError ? spec.errors() : spec.output();
        long room = Math.max(spec.caps().outputBytes() + 1 - bytes, 0);
        bytes += chunk.remaining();
        chunk.limit(chunk.position() + (int) Math.min(chunk.remaining(), room));
        try {
            FileChannel file = files.get(path);
            if (file == null) {
                file = new FileOutputStream(path.toFile()).getChannel();
                files.put(path, file);
            }
            while (chunk.hasRemaining()) {
                file.write(chunk);
            }
        } catch (IOException e) {
            throw JudgeException.of(
                    e instanceof FileNotFoundException ? e : new FileSystemException("" + path, null, e.getMessage()));
        }
    }

    synchronized long bytes() {
        return bytes;
    }

    @Override
    public synchronized void close() throws IOException {
        IOUtils.close(files.values().toArray(Closeable[]::new));
    }
}
