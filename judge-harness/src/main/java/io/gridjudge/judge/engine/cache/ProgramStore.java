package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.text.AtomicFiles;
import io.gridjudge.judge.text.FileStamp;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.TemporaryNames;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Keeps what compilers have made between calls, by the key of its sources and its inputs. Each build is one gzipped file
 * that appears whole and has a checksum, so two judges need no lock. Any fault only costs a compilation.
 */
public final class ProgramStore {
    private static final long MAX_BYTES = 512 << 20;
    private static final int MAX_BUILDS = 10_000;
    private static final int MAX_BUILD_BYTES = 64 << 20;
    private static final String EXTENSION = ".build";

    private final Path directory;
    private final FileKeys files;
    private volatile boolean hasGrown;

    @SuppressWarnings("ArrayRecordComponent") // Outputs are never compared.
    private record Output(String name, boolean isExecutable, byte[] content) {}

    /**
     * What the compiler has read beside the sources is known only afterwards, so its digest is stored with the outputs. While the
     * stamps of those files are the same, hundreds of headers need not be read.
     */
    private record Build(List<Path> read, String digest, String stamps, List<Output> outputs) {}

    ProgramStore(Path directory, FileKeys files) {
        this.directory = directory;
        this.files = files;
    }

    KeptBuild of(CacheKey inputs) {
        Path file = directory.resolve(inputs.digest() + EXTENSION);
        return (folder, compiler) -> {
            Optional<Build> kept = find(file, inputs);
            if (kept.isPresent()) {
                restore(kept.get(), folder);
                return kept.get().read();
            }
            Set<Path> given = Set.copyOf(FileTrees.files(folder));
            List<Path> read = compiler.get();
            if (read != null) {
                keep(file, inputs, read, folder, given);
            }
            return read;
        };
    }

    private CacheKey keyOf(CacheKey inputs, List<Path> read) {
        return CacheKey.of(inputs, read, files.of(read));
    }

    private static String digestOfStamps(List<Path> read) {
        return CacheKey.of(read.stream()
                        .map(FileStamp::of)
                        .map(FileStamp::describe)
                        .toList())
                .digest();
    }

    private Optional<Build> find(Path file, CacheKey inputs) {
        try (InputStream zipped = new GZIPInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            // Reading to the end checks the sum, before anything is believed.
            byte[] bytes = zipped.readNBytes(2 * MAX_BUILD_BYTES);
            Build build = read(new DataInputStream(new ByteArrayInputStream(bytes)));
            boolean fits = zipped.read() < 0
                    && (digestOfStamps(build.read()).equals(build.stamps())
                            || keyOf(inputs, build.read()).digest().equals(build.digest()));
            file.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(build).filter(found -> fits);
        } catch (IOException
                | UncheckedIOException
                | IllegalArgumentException
                | CacheKey.UnknownException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private static Build read(DataInputStream in) throws IOException {
        Build build = new Build(new ArrayList<>(), in.readUTF(), in.readUTF(), new ArrayList<>());
        for (int left = in.readInt(); left > 0; left--) {
            build.read().add(Path.of(in.readUTF()));
        }
        for (int left = in.readInt(); left > 0; left--) {
            Output output = new Output(in.readUTF(), in.readBoolean(), in.readNBytes(in.readInt()));
            if (!Path.of("folder").resolve(output.name()).normalize().startsWith("folder")) {
                throw new IOException("a name leads out of the program's folder");
            }
            build.outputs().add(output);
        }
        return build;
    }

    private static void restore(Build build, Path folder) throws IOException {
        for (Output output : build.outputs()) {
            Path file = folder.resolve(output.name());
            PathUtils.createParentDirectories(file);
            Files.write(file, output.content()).toFile().setExecutable(output.isExecutable());
        }
    }

    private void keep(Path file, CacheKey inputs, List<Path> read, Path folder, Set<Path> given) {
        try {
            List<Path> made = FileTrees.files(folder).stream()
                    .filter(one -> !given.contains(one))
                    .toList();
            // First, so that the check of the key vouches for them too.
            String stamps = digestOfStamps(read);
            CacheKey key = keyOf(inputs, read);
            if (files.areUntouched(key, read)
                    && made.stream().noneMatch(Files::isSymbolicLink)
                    && sizeOf(made) <= MAX_BUILD_BYTES) {
                Build build = new Build(read, key.digest(), stamps, new ArrayList<>());
                for (Path output : made) {
                    build.outputs()
                            .add(new Output(
                                    Names.below(folder, output),
                                    Files.isExecutable(output),
                                    Files.readAllBytes(output)));
                }
                AtomicFiles.replace(file, out -> write(build, out));
                hasGrown = true;
            }
        } catch (IOException | UncheckedIOException | CacheKey.UnknownException e) {
            // The next call compiles again.
        }
    }

    private static void write(Build build, OutputStream file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(file)))) {
            out.writeUTF(build.digest());
            out.writeUTF(build.stamps());
            out.writeInt(build.read().size());
            for (Path header : build.read()) {
                out.writeUTF(header.toString());
            }
            out.writeInt(build.outputs().size());
            for (Output output : build.outputs()) {
                out.writeUTF(output.name());
                out.writeBoolean(output.isExecutable());
                out.writeInt(output.content().length);
                out.write(output.content());
            }
        }
    }

    private static long sizeOf(List<Path> files) {
        return files.stream().mapToLong(file -> file.toFile().length()).sum();
    }

    /** Removes the builds that were used longest ago, until the rest is within bounds. */
    void trim() {
        if (hasGrown) {
            trim(directory, MAX_BUILDS, MAX_BYTES);
        }
    }

    static void trim(Path directory, int maxBuilds, long maxBytes) {
        TemporaryNames.UNFINISHED_FILE.removeAbandonedIn(directory);
        // Another judge may use a build meanwhile, so the times are read once.
        List<Map.Entry<File, Long>> newestFirst = Stream.ofNullable(directory
                        .toFile()
                        .listFiles(
                                (folder, name) -> name.endsWith(EXTENSION) && name.length() == 64 + EXTENSION.length()))
                .flatMap(Stream::of)
                .map(file -> Map.entry(file, -file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .toList();
        long bytes = 0;
        for (int i = 0; i < newestFirst.size(); i++) {
            File build = newestFirst.get(i).getKey();
            bytes += build.length();
            if (i >= maxBuilds || bytes > maxBytes) {
                build.delete();
            }
        }
    }
}
