package io.gridjudge.judge.problem;

import io.gridjudge.judge.text.FileTrees;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Looks into folders and jars without loading a class, so that no judged code ever runs inside the judge. */
public record ClassPath(List<Path> entries) {

    /** Test runners put the tests' class path in the system properties, or else in the thread's class loader. */
    public static List<Path> ofThisJvm() {
        List<File> entries = new ArrayList<>();
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        for (; loader != null; loader = loader.getParent()) {
            URL[] urls = loader instanceof URLClassLoader known ? known.getURLs() : new URL[0];
            Stream.of(urls).map(FileUtils::toFile).filter(Objects::nonNull).forEach(entries::add);
        }
        for (String property : List.of("jdk.module.path", "java.class.path")) {
            Stream.of(StringUtils.split(System.getProperty(property, ""), File.pathSeparator))
                    .map(File::new)
                    .forEach(entries::add);
        }
        return entries.stream().distinct().map(File::toPath).toList();
    }

    public boolean canLaunch(String name) throws IOException {
        Optional<CompiledClass> type = find(name);
        return type.isPresent() && type.get().canBeLaunched(this::find);
    }

    /** Returns a class, and then those above it that are not the JDK's, the nearest first. */
    public List<CompiledClass> withSupertypes(CompiledClass type) throws IOException {
        List<CompiledClass> types = new ArrayList<>(List.of(type));
        Set<String> seen = new HashSet<>();
        for (int next = 0; next < types.size(); next++) {
            for (String name : types.get(next).supertypes()) {
                if (seen.add(name) && !name.startsWith("java.")) {
                    find(name).ifPresent(types::add);
                }
            }
        }
        return types;
    }

    /** Returns the names of the named, concrete classes below a type: those in the folders, and in a jar that has the type itself. */
    public List<String> implementations(String type) throws IOException {
        Map<String, CompiledClass> classes = new TreeMap<>();
        for (Path entry : entries) {
            if (Files.isDirectory(entry)) {
                addClasses(entry, classes);
            } else if (!new ClassPath(List.of(entry)).classFiles(type).isEmpty()) {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    addClasses(jar.getPath("/"), classes);
                }
            }
        }
        Set<String> below = new HashSet<>(Set.of(type));
        while (below.addAll(classes.values().stream()
                .filter(one -> !Collections.disjoint(one.supertypes(), below))
                .map(CompiledClass::name)
                .toList())) {}
        return classes.values().stream()
                .filter(one -> below.contains(one.name())
                        && !one.isAbstract()
                        && !one.name().matches(".*\\$\\d.*"))
                .map(CompiledClass::name)
                .toList();
    }

    private static void addClasses(Path root, Map<String, CompiledClass> classes) throws IOException {
        for (Path file : FileTrees.files(root)) {
            if (file.toString().endsWith(".class") && !file.toString().endsWith("-info.class")) {
                CompiledClass type = CompiledClass.read(Files.readAllBytes(file));
                classes.putIfAbsent(type.name(), type);
            }
        }
    }

    public Optional<CompiledClass> find(String name) throws IOException {
        return classFiles(name).stream().findFirst().map(CompiledClass::read);
    }

    /** Adds what the jars name as their Class-Path, which a JVM loads from too. */
    public static List<Path> withReferencedJars(List<Path> entries) throws IOException {
        List<Path> all = new ArrayList<>(entries);
        for (int next = 0; next < all.size(); next++) {
            Path entry = all.get(next);
            try (JarFile jar = Files.isRegularFile(entry) ? new JarFile(entry.toFile(), false) : null) {
                Manifest manifest = jar == null ? null : jar.getManifest();
                String listed =
                        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
                for (String reference : StringUtils.split(Objects.toString(listed, ""))) {
                    File file =
                            FileUtils.toFile(entry.toUri().resolve(reference).toURL());
                    if (file != null && !all.contains(file.toPath())) {
                        all.add(file.toPath());
                    }
                }
            } catch (ZipException | IllegalArgumentException malformed) {
                // The JVM passes over it too.
            }
        }
        return all;
    }

    public List<String> providers(String service) throws IOException {
        return resources("META-INF/services/" + service).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    }

    public List<byte[]> classFiles(String name) throws IOException {
        return resources(name.replace('.', '/') + ".class");
    }

    /** The loader only finds files. It also follows a jar's Class-Path, by which test runners shorten their commands. */
    private List<byte[]> resources(String name) throws IOException {
        List<byte[]> found = new ArrayList<>();
        URL[] urls = FileUtils.toURLs(entries.stream().map(Path::toFile).toArray(File[]::new));
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            for (URL resource : Collections.list(loader.findResources(name))) {
                URLConnection connection = resource.openConnection();
                // The JVM would keep a jar open, and not see it change.
                connection.setUseCaches(false);
                try (InputStream in = connection.getInputStream()) {
                    found.add(in.readAllBytes());
                }
            }
        }
        return found;
    }
}
