package io.gridjudge.judge.engine.compile;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Copies each source file once in a call, so that the bytes that are hashed are the bytes that are compiled. */
public final class Snapshots {
    /** What each file was like just before it was copied. */
    public final Map<Path, FileStamp> stamps = new ConcurrentHashMap<>();

    private final WorkDirectory workDirectory;
    private final Map<Path, Path> copies = new ConcurrentHashMap<>();
    private final Map<Map<Path, Path>, Map<Path, Path>> sharedCopies = new ConcurrentHashMap<>();

    public Snapshots(WorkDirectory workDirectory) {
        this.workDirectory = workDirectory;
    }

    /** Returns the same code in files that nobody edits. Classes are copied when they are built. */
    public Code of(Code code) {
        if (!(code instanceof Code.Sources sources)) {
            return code;
        }
        Map<Path, Path> shared = sharedCopies.computeIfAbsent(sources.shared(), this::copiesOf);
        return sources.withFiles(
                copiesOf(sources.own()), copiesOf(sources.included()), copiesOf(sources.helpers()), shared);
    }

    private <K extends Comparable<K>> Map<K, Path> copiesOf(Map<K, Path> files) {
        Map<K, Path> copied = new TreeMap<>(files);
        copied.replaceAll((name, file) -> copies.computeIfAbsent(file, this::copy));
        return copied;
    }

    private Path copy(Path file) {
        stamps.put(file, FileStamp.of(file));
        try {
            return Files.copy(file, workDirectory.newPath("source"));
        } catch (IOException e) {
            throw JudgeException.of(e).at(file);
        }
    }
}
