package io.gridjudge.judge.engine.process;

import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the classes that a helper JVM has loaded in an archive for class data sharing, with which the next one starts a
 * third sooner. A JVM ignores an archive that is damaged or does not fit, so nothing here can change a verdict.
 */
final class ClassArchives {
    private final @Nullable Path directory;
    // The archives that helpers will write as they exit, by the names that they get once they are whole.
    private final Map<Path, Unfinished> unfinished = new HashMap<>();
    private final Set<HelperPool.Kind> used = EnumSet.noneOf(HelperPool.Kind.class);

    private record Unfinished(HelperPool.Kind kind, Path file) {}

    ClassArchives(@Nullable Path directory) {
        // A JVM that lacks the JDK's own archive refuses to start with these flags.
        this.directory = System.getProperty("java.vm.info", "").contains("sharing") ? directory : null;
    }

    /** A helper that was started and never used has not loaded the classes that are worth keeping. */
    synchronized void noteUse(HelperPool.Kind kind) {
        used.add(kind);
    }

    synchronized List<String> flagsFor(HelperPool.Kind kind, List<Path> classPath) {
        if (directory == null
                || directory.toString().contains(File.pathSeparator)
                || !classPath.stream().allMatch(Files::isRegularFile)) {
            return List.of();
        }
        int jvm = Objects.hash(kind.name(), System.getProperty("java.home"), classPath.toString());
        int version = Objects.hash(
                System.getProperty("java.vm.version"),
                classPath.stream().map(jar -> jar.toFile().lastModified()).toList());
        Path archive = directory.resolve(Integer.toHexString(jvm) + "-" + Integer.toHexString(version) + ".jsa");
        if (Files.exists(archive)) {
            return List.of("-XX:SharedArchiveFile=" + archive, "-XX:+VerifySharedSpaces");
        }
        directory.toFile().mkdirs();
        Path hidden = directory.resolve(TemporaryNames.UNFINISHED_FILE.start() + UUID.randomUUID());
        return Files.isWritable(directory) && unfinished.putIfAbsent(archive, new Unfinished(kind, hidden)) == null
                ? List.of("-XX:ArchiveClassesAtExit=" + hidden)
                : List.of();
    }

    /** Is to be called when the helpers have exited. A new archive replaces those of older versions. */
    synchronized void finish() {
        unfinished.forEach((archive, hidden) -> {
            Path folder = Objects.requireNonNull(directory);
            String jvm = StringUtils.substringBefore("" + archive.getFileName(), "-") + "-";
            Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.matches(jvm + "\\p{XDigit}+\\.jsa")))
                    .flatMap(Stream::of)
                    .forEach(File::delete);
            if (!used.contains(hidden.kind()) || !hidden.file().toFile().renameTo(archive.toFile())) {
                FileTrees.removeQuietly(hidden.file());
            }
            TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(folder);
        });
        unfinished.clear();
    }
}
