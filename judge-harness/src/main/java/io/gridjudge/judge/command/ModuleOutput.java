package io.gridjudge.judge.command;

import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.FileStamp;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The classes and resources that a build tool has made for a module. Such a tool goes by dates, so it misses an older source
 * that was moved into place, and keeps a resource that was deleted. This notes the content that each file was made from.
 *
 * @param definition the file that says how the module is built
 * @param resources each folder of resources, with the folder that it is copied to
 */
public record ModuleOutput(
        Path definition,
        List<Path> sourceFolders,
        List<Map.Entry<Path, Path>> resources,
        Path buildDirectory,
        Path folder) {
    private static final String RECORD = "judge-cache/outputs.properties";
    private static final String DEFINITION = "/definition";
    private static final Pattern SOURCE = Pattern.compile(".*\\.(java|kt|scala|groovy)");

    /** Outside the build directory, only classes are surely the build's. */
    public List<Path> files() {
        boolean isAllBuilt = folder.startsWith(buildDirectory);
        return Files.isDirectory(folder)
                ? FileTrees.files(folder).stream()
                        .filter(file -> isAllBuilt || isClass(file))
                        .toList()
                : List.of();
    }

    public void remove() {
        files().forEach(FileTrees::removeQuietly);
    }

    /** Before compiling, any doubt is a reason to build anew. */
    public void removeUnlessFresh(Instant buildStart) throws IOException {
        Properties known = readRecord();
        if (!known.getProperty(DEFINITION, Digests.of(definition)).equals(Digests.of(definition))
                || staleFile(buildStart).isPresent()) {
            remove();
        }
    }

    /** After compiling, a file without a source is taken to be generated if it is no older than the classes. */
    public Optional<Path> staleFileAfterCompiling(Instant buildStart) throws IOException {
        return staleFile(Stream.concat(
                        Stream.of(buildStart),
                        files().stream().filter(ModuleOutput::isClass).map(ModuleOutput::writtenAt))
                .min(Comparator.naturalOrder())
                .orElseThrow());
    }

    /** If there is none, the record is renewed. */
    private Optional<Path> staleFile(Instant generatedSince) throws IOException {
        Properties known = readRecord();
        Properties now = new Properties();
        Map<String, List<Path>> sourcesByStem = sourceFolders.stream()
                .distinct()
                .filter(folder -> Files.isDirectory(folder) && !folder.startsWith(buildDirectory))
                .flatMap(folder -> FileTrees.files(folder, FileVisitOption.FOLLOW_LINKS).stream())
                .filter(file -> SOURCE.matcher(file.toString()).matches())
                .distinct()
                .collect(Collectors.groupingBy(ModuleOutput::stemOf, TreeMap::new, Collectors.toList()));
        List<Path> allSources =
                sourcesByStem.values().stream().flatMap(List::stream).toList();
        Map<List<Path>, String> digests = new HashMap<>();
        for (Path file : files()) {
            List<Path> origins =
                    isClass(file) ? sourcesByStem.getOrDefault(stemOf(file), allSources) : resourcesOf(file);
            String name = folder.relativize(file).toString();
            String content = Digests.of(file) + ":";
            String entry = content
                    + digests.computeIfAbsent(
                            origins,
                            all -> Digests.of(all.stream().map(Digests::of).collect(Collectors.joining())));
            String before = known.getProperty(name, "");
            boolean isUntouched = before.startsWith(content) && !writtenAt(file).isAfter(writtenAt(record()));
            if (!entry.equals(before) && (isUntouched || !isNewerThan(origins, file, generatedSince))) {
                return Optional.of(file);
            }
            now.setProperty(name, entry);
        }
        boolean isBuilt = !now.isEmpty();
        now.setProperty(DEFINITION, Digests.of(definition));
        if (isBuilt && !now.equals(known)) {
            AtomicFiles.replace(record(), out -> now.store(out, null));
        }
        return Optional.empty();
    }

    private static boolean isNewerThan(List<Path> origins, Path file, Instant generatedSince) {
        Instant written = writtenAt(file);
        return origins.isEmpty()
                ? !written.isBefore(generatedSince)
                : origins.stream()
                        .allMatch(origin -> !FileStamp.of(origin).mayHaveChangedAfter(written)
                                || Digests.of(origin).equals(Digests.of(file)));
    }

    private List<Path> resourcesOf(Path file) {
        return resources.stream()
                .filter(copied -> file.startsWith(copied.getValue()))
                .map(copied -> copied.getKey().resolve(copied.getValue().relativize(file)))
                .filter(Files::isRegularFile)
                .limit(1)
                .toList();
    }

    /** Returns the files and folders that it is built from. */
    public Stream<Path> inputs() {
        return Stream.concat(Stream.of(definition), sourceFolders.stream())
                .filter(path -> !path.startsWith(buildDirectory));
    }

    /** Returns a value that differs after any of those has been touched. */
    public List<?> stampsOfInputs() {
        return inputs().filter(Files::exists)
                .flatMap(input -> FileTrees.files(input, FileVisitOption.FOLLOW_LINKS).stream())
                .filter(file -> !file.startsWith(buildDirectory) && !("" + file.getFileName()).startsWith("."))
                .map(FileStamp::of)
                .toList();
    }

    private Properties readRecord() throws IOException {
        Properties known = new Properties();
        try (InputStream in = Files.newInputStream(record())) {
            known.load(in);
        } catch (NoSuchFileException | IllegalArgumentException missingOrDamaged) {
            // Then the times of the files decide.
        }
        return known;
    }

    private Path record() {
        return buildDirectory.resolve(RECORD);
    }

    private static Instant writtenAt(Path file) {
        return FileStamp.of(file).attributes().get("lastModifiedTime") instanceof FileTime time
                ? time.toInstant()
                : Instant.EPOCH;
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class");
    }

    private static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)[$.].*", "");
    }
}
