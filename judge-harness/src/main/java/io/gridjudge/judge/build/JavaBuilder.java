package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.process.Environments;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one Java program alone: inside Maven if its JDK is the one that will run it, else with that JDK's javac. */
final class JavaBuilder {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-encoding", "UTF-8");

    private final Jvm jvm;
    private final SharedSources shared;

    /** A file manager keeps its index of the JDK's classes, and making that is much of the cost of a small program. */
    private final Queue<StandardJavaFileManager> idle = new ConcurrentLinkedQueue<>();

    JavaBuilder(Jvm jvm, SharedSources shared) {
        this.jvm = jvm;
        this.shared = shared;
    }

    Program build(Code.Sources sources, SortedMap<String, String> texts, BuildDirectory directory)
            throws IOException, CompileException {
        Map<Path, String> namesByCopy = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            // Saved under the name that javac insists on, whatever the user called it, and each in a folder of its own.
            Path folder =
                    texts.size() == 1 ? directory.folder : directory.folder.resolve("source-" + namesByCopy.size());
            Path copy = folder.resolve(PublicType.in(text.getValue()).orElse("Main") + ".java");
            namesByCopy.put(BuildDirectory.write(copy, text.getValue()), text.getKey());
        }
        Path classes = Files.createTempDirectory(directory.folder, "classes");
        List<Path> sourcePath = shared.copiesOf(sources.sourcePath());
        try {
            compile(List.copyOf(namesByCopy.keySet()), sourcePath, classes, directory);
        } catch (CompileException e) {
            String message = String.valueOf(e.getMessage());
            for (Map.Entry<Path, String> name : namesByCopy.entrySet()) {
                message = message.replaceAll(
                        "(?m)^" + Pattern.quote(directory.folder.relativize(name.getKey()) + ":"),
                        Matcher.quoteReplacement(name.getValue() + ":"));
            }
            for (Path folder : sourcePath) {
                message = message.replace(folder + File.separator, "");
            }
            throw new CompileException(message);
        }
        return new JavaProgram(jvm, List.of(classes), JavaEntryPoint.find(classes, namesByCopy, sources.entry()));
    }

    private void compile(List<Path> sources, List<Path> sourcePath, Path classes, BuildDirectory directory)
            throws IOException, CompileException {
        if (sources.isEmpty()) {
            throw new CompileException("it has no file in java; add one, or correct its language");
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler != null && jvm.equals(Jvm.current()) && canNameClassesOf(sources)) {
            compileInProcess(compiler, sources, sourcePath, classes, directory);
            return;
        }
        Path javac = jvm.javac()
                .orElseThrow(() -> new IOException(
                        "there is no javac beside " + jvm.java() + "; install a JDK, and name it with -Djudge.jvm"));
        List<String> command = new ArrayList<>(List.of(javac.toString(), "-J-Duser.language=en", "-J-Xss64m"));
        command.addAll(OPTIONS);
        command.addAll(List.of("-cp", classes.toString(), "-d", classes.toString()));
        if (!sourcePath.isEmpty()) {
            command.addAll(List.of(
                    "-sourcepath",
                    sourcePath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        }
        sources.forEach(source -> command.add(source.toString()));
        directory.run(command);
    }

    private static boolean canNameClassesOf(List<Path> sources) throws IOException {
        for (Path source : sources) {
            if (Environments.handsOnAsciiOnly()
                    && !StandardCharsets.US_ASCII.newEncoder().canEncode(Files.readString(source))) {
                return false;
            }
        }
        return true;
    }

    private void compileInProcess(
            JavaCompiler compiler, List<Path> sources, List<Path> sourcePath, Path classes, BuildDirectory directory)
            throws IOException, CompileException {
        StringWriter said = new StringWriter();
        StandardJavaFileManager files = Objects.requireNonNullElseGet(
                idle.poll(), () -> compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            boolean compiled = compiler.getTask(
                            said, files, null, OPTIONS, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
            idle.add(files);
            if (!compiled) {
                throw new CompileException(directory.withoutFolder(said.toString()));
            }
        } catch (IllegalStateException e) {
            throw new IOException("javac itself failed on this file: " + e.getMessage(), e);
        }
    }
}
