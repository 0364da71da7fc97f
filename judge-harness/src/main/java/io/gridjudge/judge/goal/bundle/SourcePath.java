package io.gridjudge.judge.goal.bundle;

import io.gridjudge.judge.engine.language.SourceText;
import io.gridjudge.judge.problem.Code;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.ClassUtils;

/** Gives javac the helpers as a source path, decoded as the solution is. */
final class SourcePath extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, Source> byClassName = new TreeMap<>();

    /** Its line ends are LF. */
    static final class Source extends SimpleJavaFileObject {
        final String savedName;
        private final String className;
        private final IOSupplier<String> text;

        Source(String savedName, String className, IOSupplier<String> text) {
            super(URI.create("string:///" + UUID.randomUUID()), Kind.SOURCE);
            this.savedName = savedName;
            this.className = className;
            this.text = text;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return text.get().replaceAll("\r\n?", "\n");
        }

        @Override
        public String getName() {
            return savedName;
        }

        /** A solution's public class may lie in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info") || className.endsWith(simpleName);
        }
    }

    /** Takes the files by their path below their source root. Of two for one class, the first counts. */
    SourcePath(JavaFileManager jdk, List<? extends Map<?, Path>> roots, Code.Sources solution) {
        super(jdk);
        roots.forEach(root -> root.forEach((path, file) -> {
            String name = FilenameUtils.separatorsToUnix(path.toString());
            String className = FilenameUtils.removeExtension(name).replace('/', '.');
            byClassName.putIfAbsent(
                    className, new Source(name, className, () -> SourceText.readOffered(file, solution)));
        }));
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location == StandardLocation.SOURCE_PATH) {
            return byClassName.values().stream()
                    .filter(source ->
                            ClassUtils.getPackageName(source.className).equals(packageName))
                    .map(JavaFileObject.class::cast)
                    .toList();
        }
        // The class path would be the judge's own.
        return location == StandardLocation.CLASS_PATH ? List.of() : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof Source ? location == StandardLocation.SOURCE_PATH : super.contains(location, file);
    }
}
