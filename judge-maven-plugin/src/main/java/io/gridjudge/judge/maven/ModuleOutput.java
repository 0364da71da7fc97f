package io.gridjudge.judge.maven;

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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/**
 * The classes and resources that Maven has built for a module. Maven goes by dates, so it misses an older source that was
 * moved into place, and keeps a resource that was deleted. This notes the content that each file was made from.
 */
record ModuleOutput(MavenProject module) {
    private static final String RECORD = "judge-cache/outputs.properties";
    private static final String POM = "/pom";
    private static final Pattern SOURCE = Pattern.compile(".*\\.(java|kt|scala|groovy)");

    /** Outside the build directory, only classes are surely the build's. */
    List<Path> files() {
        boolean isAllBuilt = folder().startsWith(module.getBuild().getDirectory());
        return Files.isDirectory(folder())
                ? FileTrees.files(folder()).stream()
                        .filter(file -> isAllBuilt || isClass(file))
                        .toList()
                : List.of();
    }

    void remove() {
        files().forEach(FileTrees::removeQuietly);
    }

    /** Before compiling, any doubt is a reason to build anew. */
    void removeUnlessFresh(Instant buildStart) throws IOException {
        Properties known = readRecord();
        if (!known.getProperty(POM, pomDigest()).equals(pomDigest())
                || staleFile(buildStart).isPresent()) {
            remove();
        }
    }

    /** After compiling, a file without a source is taken to be generated if it is no older than the classes. */
    Optional<Path> staleFileAfterCompiling(Instant buildStart) throws IOException {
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
        Map<String, List<Path>> sourcesByStem = ForkedCompilation.sourceFolders(module)
                .distinct()
                .filter(folder -> Files.isDirectory(folder)
                        && !folder.startsWith(module.getBuild().getDirectory()))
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
            String name = folder().relativize(file).toString();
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
        now.setProperty(POM, pomDigest());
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
        List<Path> origins = new ArrayList<>();
        for (Resource resource : module.getResources()) {
            Path target = folder().resolve(Objects.toString(resource.getTargetPath(), ""))
                    .normalize();
            if (file.startsWith(target)) {
                origins.add(module.getBasedir()
                        .toPath()
                        .resolve(resource.getDirectory())
                        .resolve(target.relativize(file)));
            }
        }
        return origins.stream().filter(Files::isRegularFile).limit(1).toList();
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

    private String pomDigest() {
        return Digests.of(module.getFile().toPath());
    }

    private Path record() {
        return Path.of(module.getBuild().getDirectory(), RECORD);
    }

    private Path folder() {
        return Path.of(module.getBuild().getOutputDirectory());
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
