package io.gridjudge.judge.goal.search.audit;

import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** The classes of a program that may be changed: those in the folders of its class path, by their internal names. */
final class ClassFiles {
    final SortedMap<String, byte[]> own = new TreeMap<>();
    private final ClassPath all;

    ClassFiles(List<Path> classPath) throws IOException {
        all = new ClassPath(classPath);
        for (Path folder : classPath.stream().filter(Files::isDirectory).toList()) {
            for (Path file : FileTrees.files(folder)) {
                String name =
                        FilenameUtils.separatorsToUnix(folder.relativize(file).toString());
                if (name.endsWith(".class") && !name.endsWith("-info.class") && !name.startsWith("META-INF/")) {
                    own.putIfAbsent(FilenameUtils.removeExtension(name), Files.readAllBytes(file));
                }
            }
        }
    }

    /** Returns a new tree, whose instructions are numbered as PIT numbers them. */
    ClassNode parse(String name) {
        ClassNode type = new ClassNode();
        new ClassReader(own.get(name)).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }

    /** For changes that add no jump, and so leave the frames right. */
    static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Also finds the classes of libraries and of the JDK, from which PIT works out frames. */
    Optional<byte[]> find(String anyName) {
        String name = anyName.replace('.', '/');
        if (own.containsKey(name)) {
            return Optional.of(own.get(name));
        }
        URL inJdk = ClassLoader.getPlatformClassLoader().getResource(name + ".class");
        return Uncheck.get(() ->
                inJdk == null ? all.classFiles(name).stream().findFirst() : Optional.of(IOUtils.toByteArray(inJdk)));
    }
}
