package io.gridjudge.judge.engine.check;

import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.engine.process.ProcessSpec;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files that a run has made or changed in its working directory. */
public final class WrittenFiles {
    private record State(long bytes, long modified) {}

    private final Path folder;
    private final long maxBytes;
    private final Map<File, State> given;

    /** Is to be made before the run, whose folder may hold large files from the start. */
    public WrittenFiles(ProcessSpec spec, Machine machine, boolean startsEmpty) {
        folder = spec.directory();
        maxBytes = machine.maxFileBytes(spec.caps().outputBytes());
        given = startsEmpty ? Map.of() : list();
    }

    public long bytes() {
        return list().entrySet().stream()
                .filter(file -> !file.getValue().equals(given.get(file.getKey())))
                .mapToLong(file -> file.getValue().bytes())
                .sum();
    }

    /** Only in C does a file at the limit end the program; elsewhere a write just fails. It goes by size, since a program may move or change what it was given. */
    boolean oneIsFull() {
        return list().values().stream()
                .anyMatch(file -> file.bytes() >= maxBytes
                        && given.values().stream().noneMatch(old -> old.bytes() == file.bytes()));
    }

    private Map<File, State> list() {
        Map<File, State> files = new HashMap<>();
        Deque<File> left = new ArrayDeque<>(List.of(folder.toFile()));
        while (!left.isEmpty()) {
            for (File entry : Objects.requireNonNullElse(left.pop().listFiles(), new File[0])) {
                if (Files.isDirectory(entry.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                    left.push(entry);
                } else if (!Files.isSymbolicLink(entry.toPath())) {
                    files.put(entry, new State(entry.length(), entry.lastModified()));
                }
            }
        }
        return files;
    }
}
