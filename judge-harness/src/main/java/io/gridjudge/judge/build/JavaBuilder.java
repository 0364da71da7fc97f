package io.gridjudge.judge.build;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles one Java program alone: with the warm compiler if the judge's own JDK will run it, else with that JDK's javac. */
final class JavaBuilder {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-encoding", "UTF-8");

    private final Jvm jvm;
    private final Map<Map<Path, Path>, Path> sharedCopies = new HashMap<>();

    JavaBuilder(Jvm jvm) {
        this.jvm = jvm;
    }

    Program build(Code.Sources sources, SortedMap<String, String> texts, BuildDirectory directory) throws IOException {
        Map<Path, String> namesByCopy = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            // Saved under the name that javac insists on, whatever the user called it, and each in a folder of its own.
            Path folder = directory.folder.resolve(texts.size() == 1 ? "" : "source-" + namesByCopy.size());
            Path copy = folder.resolve(PublicType.in(text.getValue()).orElse("Main") + ".java");
            namesByCopy.put(BuildDirectory.write(copy, text.getValue()), text.getKey());
        }
        Path classes = Files.createTempDirectory(directory.folder, "classes");
        Path sourcePath = copyOf(sources.shared(), directory);
        try {
            compile(List.copyOf(namesByCopy.keySet()), sourcePath, classes, directory);
        } catch (CompileException e) {
            String message = String.valueOf(e.getMessage());
            for (Map.Entry<Path, String> name : namesByCopy.entrySet()) {
                String copy = Pattern.quote(directory.folder.relativize(name.getKey()) + ":");
                message = message.replaceAll("(?m)^" + copy, Matcher.quoteReplacement(name.getValue() + ":"));
            }
            throw new CompileException(message.replace(sourcePath + File.separator, ""));
        }
        String main = JavaEntryPoint.find(classes, namesByCopy, sources.entry());
        return directory.program(new JavaLauncher(jvm, List.of(classes), main));
    }

    /** Copies the shared sources once, as UTF-8, since javac reads all its sources in one encoding. */
    private synchronized Path copyOf(Map<Path, Path> shared, BuildDirectory directory) throws IOException {
        Path root = sharedCopies.get(shared);
        if (root == null) {
            root = Files.createDirectory(directory.folder.resolveSibling("shared"));
            for (Map.Entry<Path, Path> source : shared.entrySet()) {
                BuildDirectory.write(root.resolve(source.getKey()), SavedText.read(source.getValue()));
            }
            sharedCopies.put(shared, root);
        }
        return root;
    }

    private void compile(List<Path> sources, Path sourcePath, Path classes, BuildDirectory directory)
            throws IOException {

        Function<FrontEnd, String> remedy = ui -> "install a JDK, and name it with " + ui.flag(Option.JVM);
        Path javac = jvm.javac().orElseThrow(() -> new JudgeException("no javac is beside " + jvm.java(), remedy));
        // All three paths are always given, since the warm compiler remembers those of its last call.

        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(List.of("-sourcepath", "" + sourcePath, "-cp", "" + classes, "-d", "" + classes));
        sources.forEach(source -> arguments.add(source.toString()));
        if (jvm.equals(Jvm.current())) {
            directory.runOwnJavac(arguments);
        } else {
            arguments.addAll(0, List.of(javac.toString(), "-J-Duser.language=en", "-J-Xss64m"));
            directory.run(arguments);
        }
    }
}
