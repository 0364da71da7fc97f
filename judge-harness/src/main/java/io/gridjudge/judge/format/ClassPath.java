package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.CompiledClass;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks into folders and jars without loading a class, so that no judged code ever runs inside Maven. */
record ClassPath(List<Path> entries) {
    private static final int MAX_SUPERCLASSES = 100;

    boolean hasClass(String name) throws IOException {
        return !classFiles(name).isEmpty();
    }

    /** Tells whether the class declares or inherits a main method. */
    boolean canLaunch(String name) throws IOException {
        List<byte[]> found = classFiles(name);
        for (int depth = 0; depth < MAX_SUPERCLASSES && !found.isEmpty(); depth++) {
            CompiledClass type = CompiledClass.read(found.get(0));
            if (type.declaresMain()) {
                return true;
            }
            found = classFiles(type.superclass());
        }
        return false;
    }

    List<String> providers(String service) throws IOException {
        return resources("META-INF/services/" + service).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    }

    private List<byte[]> classFiles(String name) throws IOException {
        return resources(name.replace('.', '/') + ".class");
    }

    private List<byte[]> resources(String name) throws IOException {
        List<byte[]> found = new ArrayList<>();
        for (Path entry : entries) {
            if (Files.isRegularFile(entry.resolve(name))) {
                found.add(Files.readAllBytes(entry.resolve(name)));
            } else if (Files.isRegularFile(entry)) {
                addFromJar(entry, name, found);
            }
        }
        return found;
    }

    private static void addFromJar(Path file, String name, List<byte[]> found) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            ZipEntry entry = jar.getEntry(name);
            if (entry != null) {
                try (InputStream in = jar.getInputStream(entry)) {
                    found.add(in.readAllBytes());
                }
            }
        }
    }
}
