package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.settings.SettingsWriter;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.CleanText;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** The folder of a problem that is being made. It appears whole, or not at all. */
final class NewFolder {
    /** Where it lies until it is whole. */
    final Path path;

    private final ImportLimits limits;

    private NewFolder(Path path, ImportLimits limits) {
        this.path = path;
        this.limits = limits;
    }

    /** The folder must be absent or empty. */
    static void make(Path folder, IOConsumer<NewFolder> filler) throws IOException {
        List<Path> newParents = Stream.iterate(
                        folder.getParent(), above -> above != null && !Files.exists(above), Path::getParent)
                .toList();
        TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(folder.resolveSibling(""));
        try {
            AtomicFiles.create(folder, hidden -> {
                filler.accept(new NewFolder(Files.createDirectory(hidden), new ImportLimits(folder)));
                Files.deleteIfExists(folder);
            });
        } catch (IOException | RuntimeException e) {
            // This fails for a folder that has been given something else meanwhile.
            newParents.forEach(above -> above.toFile().delete());
            throw e;
        }
    }

    void copy(Path file, String name) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            limits.copy(content, free(name));
        }
        path.resolve(name).toFile().setExecutable(Files.isExecutable(file));
    }

    /** Saves test data without what editors do to it. The name is the path below {@code data/}. */
    void addData(IOSupplier<InputStream> content, String name) throws IOException {
        Path target = free("data/" + name);
        Path raw = path.resolve(".raw");
        try (InputStream in = content.get()) {
            limits.copy(in, raw);
        } catch (IOException e) {
            throw new JudgeException(
                    "cannot copy " + name + " (" + e.getMessage() + ")",
                    "check that its source is whole, and the free space");
        }
        PathUtils.createParentDirectories(target);
        CleanText.copy(raw, target);
        Files.delete(raw);
    }

    private Path free(String name) {
        if (Files.exists(path.resolve(name))) {
            throw new JudgeException("two files would be named " + name, "rename one of them");
        }
        return path.resolve(name);
    }

    /** Lays settings over those of a YAML file, if there is one. */
    void overrideSettings(String name, Map<String, ?> settings) throws IOException {
        Path added = Files.writeString(Files.createTempFile(path, ".added", ""), SettingsWriter.write(settings));
        Files.writeString(path.resolve(name), SettingsWriter.merge(path.resolve(name), added));
        Files.delete(added);
    }

    /** Writes or replaces a YAML file, unless there are no settings. */
    void writeSettings(String name, Map<String, ?> settings) throws IOException {
        if (!settings.isEmpty()) {
            PathUtils.createParentDirectories(path.resolve(name));
            Files.writeString(path.resolve(name), SettingsWriter.write(settings));
        }
    }
}
