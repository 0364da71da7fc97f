package io.gridjudge.judge.engine.sandbox;

import io.gridjudge.judge.engine.process.WorkDirectory;
import io.gridjudge.judge.text.FileTrees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The file system that a confined program sees. Each path is where it is outside, with the links that lead to it. */
final class Mounts {
    private static final long SCRATCH_BYTES = 256 << 20;
    private static final int MAX_LINKS = 40;
    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/var/lib/ghc");
    // The rest of /etc may hold passwords.
    private static final Pattern SYSTEM_SETTINGS =
            Pattern.compile("alternatives|ld\\.so\\.cache|ld-musl.*|java.*|crypto-policies|mono|php|R|fpc.*\\.cfg");

    // Each mount adds to every run, and --dev makes eight.
    private static final List<String> KERNEL_FILES = List.of("""
            --proc /proc --symlink /tmp /dev/shm
            --dev-bind /dev/null /dev/null --dev-bind /dev/zero /dev/zero
            --dev-bind /dev/urandom /dev/urandom --symlink urandom /dev/random
            --symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr
            """.split("\\s+"));

    private enum Kind {
        READABLE,
        WRITABLE,
        LINK,
        /** A folder that a path only passes through, as on the way to {@code ..}. */
        PASSED,
        /** An empty folder in memory. */
        SCRATCH,
        /** Covers a private folder, if that lies in a readable one. */
        HIDDEN
    }

    private record Mount(Kind kind, Path source) {}

    // In this order a folder comes before all that lies in it.
    private final SortedMap<Path, Mount> byPath;

    private Mounts(SortedMap<Path, Mount> byPath) {
        this.byPath = new TreeMap<>(byPath);
    }

    static Mounts ofSystem(PrivateFolders privateFolders, WorkDirectory workDirectory) throws IOException {
        Mounts mounts = new Mounts(new TreeMap<>());
        // Programs may ask for the names of their user and their host, and the real lists are not theirs to read.
        Object user = Files.getAttribute(workDirectory.root, "unix:uid");
        Object group = Files.getAttribute(Path.of("/proc/self"), "unix:gid");
        Map<String, String> names = Map.of(
                "passwd", "user:x:" + user + ":" + group + "::/tmp:/bin/sh\n",
                "group", "user:x:" + group + ":\n",
                "hosts", "127.0.0.1 localhost\n");
        for (Map.Entry<String, String> list : names.entrySet()) {
            Path file = Files.writeString(workDirectory.newPath("names"), list.getValue());
            mounts.byPath.put(Path.of("/etc", list.getKey()), new Mount(Kind.READABLE, file));
        }
        privateFolders.all().forEach(folder -> mounts.add(folder, Kind.HIDDEN));
        Stream<Path> settings = Stream.ofNullable(new File("/etc").list())
                .flatMap(Stream::of)
                .filter(SYSTEM_SETTINGS.asMatchPredicate())
                .map(name -> Path.of("/etc", name));
        return mounts.reading(
                        Stream.concat(SYSTEM.stream().map(Path::of), settings).toList())
                .withScratch(Path.of("/tmp"));
    }

    /** Tells whether hiding a folder would hide the system too. Some users have / or /bin as their home. */
    static boolean holdsSystem(Path folder) {
        return Stream.of("/usr/bin", "/usr/lib", "/bin")
                .anyMatch(system -> Path.of(system).startsWith(folder));
    }

    Mounts reading(Collection<Path> paths) {
        Mounts more = new Mounts(byPath);
        paths.forEach(path -> more.add(path, Kind.READABLE));
        return more;
    }

    Mounts writing(Path path) {
        return new Mounts(byPath).add(path, Kind.WRITABLE);
    }

    Mounts writingAt(Path target, Path source) {
        Mounts more = new Mounts(byPath);
        more.byPath.put(target, new Mount(Kind.WRITABLE, source));
        return more;
    }

    Mounts withScratch(Path folder) {
        return new Mounts(byPath).add(folder, Kind.SCRATCH);
    }

    /** bwrap cannot mount on a link, so each link on the way is made anew, and the real path is mounted. */
    private Mounts add(Path path, Kind kind) {
        if (Files.exists(path)) {
            for (Path link : linksTo(path)) {
                byPath.put(link, new Mount(Kind.LINK, Uncheck.get(() -> Files.readSymbolicLink(link))));
            }
            for (Path start = path; start != null; start = start.getParent()) {
                if (start.endsWith("..")) {
                    Path passed = FileTrees.realPath(start.resolveSibling(""));
                    byPath.putIfAbsent(passed, new Mount(Kind.PASSED, passed));
                }
            }
            Path real = Uncheck.get(path::toRealPath);
            byPath.put(real, new Mount(kind, real));
        }
        return this;
    }

    /** Returns the links that resolving a path passes, each by the real path of its folder. */
    static List<Path> linksTo(Path path) {
        List<Path> links = new ArrayList<>();
        Path absolute = path.toAbsolutePath();
        Path reached = Objects.requireNonNull(absolute.getRoot());
        Deque<Path> names = new ArrayDeque<>();
        absolute.forEach(names::add);
        while (!names.isEmpty() && links.size() < MAX_LINKS) {
            Path next = reached.resolve(names.pop()).normalize();
            if (Files.isSymbolicLink(next)) {
                links.add(next);
                Path target = Uncheck.get(() -> Files.readSymbolicLink(next));
                for (int i = target.getNameCount() - 1; i >= 0; i--) {
                    names.push(target.getName(i));
                }
                reached = Objects.requireNonNullElse(target.getRoot(), reached);
            } else {
                reached = next;
            }
        }
        return links;
    }

    List<String> arguments() {
        List<String> words = new ArrayList<>(KERNEL_FILES);
        // These are in memory and have no size, so they are locked once all mount points have been made.
        List<String> locked = new ArrayList<>(List.of("/"));
        byPath.forEach((path, mount) -> {
            boolean showsAlready = liesInReadableFolder(path);
            String source = mount.source().toString();
            words.addAll(
                    switch (mount.kind()) {
                        case READABLE -> showsAlready ? List.of() : List.of("--ro-bind", source, "" + path);
                        case LINK -> showsAlready ? List.of() : List.of("--symlink", source, "" + path);
                        case PASSED -> showsAlready ? List.of() : List.of("--dir", "" + path);
                        case HIDDEN -> showsAlready ? List.of("--tmpfs", "" + path) : List.of("--dir", "" + path);
                        case WRITABLE -> List.of("--bind", source, "" + path);
                        case SCRATCH -> List.of("--size", "" + SCRATCH_BYTES, "--tmpfs", "" + path);
                    });
            if (showsAlready && mount.kind() == Kind.HIDDEN) {
                locked.add("" + path);
            }
        });
        locked.forEach(folder -> words.addAll(List.of("--remount-ro", folder)));
        return words;
    }

    private boolean liesInReadableFolder(Path path) {
        for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
            Mount mount = byPath.get(folder);
            if (mount != null && mount.kind() != Kind.PASSED) {
                return mount.kind() == Kind.READABLE || mount.kind() == Kind.WRITABLE;
            }
        }
        return false;
    }
}
