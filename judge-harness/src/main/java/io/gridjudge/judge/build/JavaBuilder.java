package io.gridjudge.judge.build;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.HelperPool;
import io.gridjudge.judge.process.Machine;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.ProgramOutput;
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
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/** Compiles one Java program alone: with the warm compiler if the judge's own JDK will run it, else with that JDK's javac. */
final class JavaBuilder {
    // With -g, a debugger sees local variables.
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-encoding", "UTF-8");

    // Any other option may change the warm compiler's file manager, which later compilations share.
    private static final Pattern HARMLESS_OPTION =
            Pattern.compile("-(Xlint|Xdiags|Werror|g)\\S*|--enable-preview|-(parameters|deprecation|nowarn)");

    private final Jvm jvm;
    private final Machine machine;
    private final Map<List<Path>, ClassCopies> classCopies = new HashMap<>();
    private final Map<List<?>, Path> sharedCopies = new HashMap<>();

    private record ClassCopies(List<Path> classPath, ProgramFolder folder) {}

    JavaBuilder(Jvm jvm, Machine machine) {
        this.jvm = jvm;
        this.machine = machine;
    }

    /** Runs a class of the project from a copy of its folders, which all such programs share. Jars stay where they are. */
    synchronized Program build(Code.MainClass main, IOSupplier<BuildDirectory> newDirectory) throws IOException {
        ClassCopies copies = classCopies.get(main.classPath());
        if (copies == null) {
            BuildDirectory directory = newDirectory.get();
            List<Path> classPath = new ArrayList<>(main.classPath());
            for (int i = 0; i < classPath.size(); i++) {
                if (Files.isDirectory(classPath.get(i))) {
                    Path copy = directory.folder.resolve("classes-" + i);
                    FileTrees.copyFollowingLinks(classPath.set(i, copy), copy);
                }
            }
            copies = new ClassCopies(classPath, new ProgramFolder(directory.folder));
            classCopies.put(main.classPath(), copies);
        }
        return new Program(
                new JavaLauncher(jvm, machine, main.language().options(), copies.classPath(), main.name()),
                copies.folder(),
                null,
                List.of());
    }

    Program build(Code.Sources sources, SortedMap<String, String> texts, BuildDirectory directory) throws IOException {
        Map<Path, String> namesByCopy = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            // Saved under the name that javac insists on, whatever the user called it, and each in a folder of its own.
            Path folder = directory.folder.resolve(texts.size() == 1 ? "" : "source-" + namesByCopy.size());
            Path copy = folder.resolve(
                    JavaOutline.of(text.getValue()).fileStem(text.getKey(), texts.size() == 1) + ".java");
            namesByCopy.put(BuildDirectory.write(copy, text.getValue()), text.getKey());
        }
        Path classes = Files.createTempDirectory(directory.folder, "classes");
        List<Path> sourcePath = new ArrayList<>(List.of(copyOfShared(sources, directory)));
        Language.Options options = sources.language().options();
        try {
            compile(namesByCopy, options, sourcePath, classes, directory);
        } catch (CompileException e) {
            if (e.wasStopped || sources.helpers().isEmpty()) {
                throw e;
            }
            // Only now, since a Stack.java that merely lies beside it would hide java.util.Stack.
            Path helpers = directory.folder.resolveSibling("helpers");
            for (Map.Entry<String, Path> helper : sources.helpers().entrySet()) {
                BuildDirectory.write(
                        helpers.resolve(helper.getKey()), SourceText.readOffered(helper.getValue(), sources));
            }
            sourcePath.add(helpers);
            FileUtils.cleanDirectory(classes.toFile());
            compile(namesByCopy, options, sourcePath, classes, directory);
        }
        String main = JavaEntryPoint.find(classes, namesByCopy, sources.entry());
        return directory.program(new JavaLauncher(jvm, machine, options, List.of(classes), main), List.of());
    }

    /** Its messages name the files as the user has saved them. */
    private void compile(
            Map<Path, String> namesByCopy,
            Language.Options options,
            List<Path> sourcePath,
            Path classes,
            BuildDirectory directory)
            throws IOException {
        directory.letCompilerRead(sourcePath);
        // All three paths are always given, since the warm compiler remembers those of its last call.
        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(List.of("-sourcepath", StringUtils.join(sourcePath, File.pathSeparator), "-cp", "" + classes));
        arguments.addAll(options.release() == null ? List.of() : List.of("--release", "" + options.release()));
        arguments.addAll(options.forCompiler().isEmpty() ? List.of("-nowarn") : options.forCompiler());
        arguments.addAll(List.of("-d", "" + classes));
        namesByCopy.keySet().forEach(source -> arguments.add(source.toString()));
        try {
            runJavac(arguments, options.forCompiler().stream().allMatch(HARMLESS_OPTION.asMatchPredicate()), directory);
        } catch (CompileException e) {
            String message = String.valueOf(e.getMessage());
            for (Map.Entry<Path, String> name : namesByCopy.entrySet()) {
                String copy = Pattern.quote(directory.folder.relativize(name.getKey()) + ":");
                message = message.replaceAll("(?m)^" + copy, Matcher.quoteReplacement(name.getValue() + ":"));
            }
            for (Path root : sourcePath) {
                message = message.replace(root + File.separator, "");
            }
            // At the end of the first line, which summaries show alone.
            String release = options.release() == null || e.wasStopped ? "" : " (in Java " + options.release() + ")";
            throw new CompileException(message.replaceFirst("(?m)$", release), e.wasStopped);
        }
    }

    static JudgeException badOption(String messages) {
        return new JudgeException(
                "javac does not take its options (" + ProgramOutput.firstLine(messages) + ")",
                ui -> "correct release or compile_options in judge.yaml, or name another JDK with "
                        + ui.flag(Option.JVM));
    }

    /** Copies the shared sources once, as UTF-8, since javac reads all its sources in one encoding. */
    private synchronized Path copyOfShared(Code.Sources sources, BuildDirectory directory) throws IOException {
        List<?> key = List.of(sources.shared(), sources.encoding());
        Path root = sharedCopies.get(key);
        if (root == null) {
            root = Files.createDirectory(directory.folder.resolveSibling("shared"));
            for (Map.Entry<Path, Path> source : sources.shared().entrySet()) {
                // No source is that large, and one that is needed gets javac's own message.
                if (Files.size(source.getValue()) <= SavedText.MAX_BYTES) {
                    BuildDirectory.write(
                            root.resolve(source.getKey()), SourceText.readOffered(source.getValue(), sources));
                }
            }
            sharedCopies.put(key, root);
        }
        return root;
    }

    /** The warm compiler needs no sandbox: it runs no annotation processor, and Java has no way to include a file. */
    private void runJavac(List<String> arguments, boolean mayBeWarm, BuildDirectory directory) throws IOException {

        Function<FrontEnd, String> remedy = ui -> "install a JDK, and name it with " + ui.flag(Option.JVM);
        Path javac = jvm.javac().orElseThrow(() -> new JudgeException("no javac is beside " + jvm.java(), remedy));
        if (mayBeWarm && jvm.equals(Jvm.current()) && directory.limits.memoryKiB() == HelperPool.COMPILER_MEMORY_KIB) {
            directory.runOwnJavac(arguments);
        } else {
            // Without a bound on its heap, javac's garbage alone could pass the memory limit.
            String heap = "-J-Xmx" + directory.limits.memoryKiB() / 4 * 3 + "k";
            arguments.addAll(0, List.of(javac.toString(), "-J-Duser.language=en", "-J-Xss64m", heap));
            directory.run(arguments);
        }
    }
}
