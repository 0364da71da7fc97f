package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Compiles one Java program alone: with the warm compiler if the judge's own JDK will run it, else with that JDK's javac. */
final class JavaBuilder {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-encoding", "UTF-8");

    private final Jvm jvm;
    private final SharedSources shared;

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
        Path javac = jvm.javac()
                .orElseThrow(() -> new IOException(
                        "there is no javac beside " + jvm.java() + "; install a JDK, and name it with -Djudge.jvm"));
        // All three paths are always given, since the warm compiler remembers those of its last call.
        String sharedClasses =
                StringUtils.join(sourcePath.isEmpty() ? List.of(classes) : sourcePath, File.pathSeparator);
        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(List.of("-sourcepath", sharedClasses, "-cp", classes.toString(), "-d", classes.toString()));
        sources.forEach(source -> arguments.add(source.toString()));
        if (jvm.equals(Jvm.current())) {
            directory.runOwnJavac(arguments);
        } else {
            arguments.addAll(0, List.of(javac.toString(), "-J-Duser.language=en", "-J-Xss64m"));
            directory.run(arguments);
        }
    }
}
