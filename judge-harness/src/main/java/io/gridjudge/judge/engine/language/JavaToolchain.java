package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.program.ProgramFolder;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompiledClass;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Compiles one Java program alone: with the warm compiler if the judge's own JDK will run it, else with that JDK's javac. */
final class JavaToolchain extends Toolchain {
    // With -g, a debugger sees local variables, and with -parameters a method's driver their names.
    private static final List<String> OPTIONS = List.of("-g", "-parameters", "-proc:none", "-encoding", "UTF-8");

    // Any other option may change the warm compiler's file manager, which later compilations share.
    private static final Pattern HARMLESS_OPTION =
            Pattern.compile("-(Xlint|Xdiags|Werror|g)\\S*|--enable-preview|-(parameters|deprecation|nowarn)");

    // Hidden, as none of a program's own files is.
    private static final String CLASSES = ".classes";
    private static final String DRIVER = ".driver";

    private record ClassCopies(List<Path> classPath, Path driver, ProgramFolder folder) {}

    JavaToolchain() {
        super(Language.JAVA, "public class Main { public static void main(String[] args) {} }");
    }

    @Override
    public boolean takesJvmOptions() {
        return true;
    }

    @Override
    public boolean callsMethods() {
        return true;
    }

    @Override
    public boolean declares(String method, Path source, SourceIndex index) {
        return Pattern.compile("[\\w>\\]]\\s+" + Pattern.quote(method) + "\\s*\\([^()]*\\)[\\w\\s,.]*\\{")
                .matcher(index.code(source))
                .find();
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return new JavaReferences(index).from(source);
    }

    @Override
    public String nameOfHelper(Path helper, Path home, SourceIndex index) {
        return JavaReferences.packageFolder(index.code(helper)) + helper.getFileName();
    }

    @Override
    public Inputs inputsOf(Code code, BuildContext context) throws IOException {
        List<Path> files = new ArrayList<>(context.jvm.identifyingFiles());
        files.addAll(code instanceof Code.MainClass main ? ClassPath.withReferencedJars(main.classPath()) : List.of());
        return new Inputs(List.of(), List.of("" + context.jvm.java()), optionsOf(code.language()), files, List.of());
    }

    @Override
    public boolean readsOnlyItsInputs(Language language) {
        return true;
    }

    @Override
    public Program build(Code code, Confinement confinement, BuildContext context, KeptBuild kept) throws IOException {
        JavaLauncher.requireOptionsAccepted(code.language(), confinement, context);
        if (!(code instanceof Code.MainClass main)) {
            return super.build(code, confinement, context, kept);
        }
        boolean isMethod = main.language().callsMethod();
        ClassCopies copies = context.once(
                List.of(main.classPath(), isMethod),
                ClassCopies.class,
                () -> copyOf(main.classPath(), isMethod, context));
        JavaLauncher launcher = isMethod
                ? JavaMethods.launcher(
                        new ClassPath(copies.classPath())
                                .find(main.name()).stream().toList(),
                        copies.classPath(),
                        copies.driver(),
                        main.language(),
                        context)
                : new JavaLauncher(context, main.language().options(), copies.classPath(), main.name());
        return new Program(launcher, copies.folder(), null, List.of());
    }

    /** A class of the project runs from a copy of its folders, which all such programs share. Jars stay where they are. */
    private static ClassCopies copyOf(List<Path> original, boolean needsDriver, BuildContext context)
            throws IOException {
        Path folder = context.newDirectory(Confinement.NONE).folder;
        List<Path> classPath = new ArrayList<>(original);
        for (int i = 0; i < classPath.size(); i++) {
            if (Files.isDirectory(classPath.get(i))) {
                Path copy = folder.resolve("classes-" + i);
                FileTrees.copyFollowingLinks(classPath.set(i, copy), copy);
            }
        }
        Path driver = needsDriver ? JavaMethods.writeDriver(folder.resolve(DRIVER), context.jvm) : folder;
        return new ClassCopies(classPath, driver, new ProgramFolder(folder));
    }

    @Override
    Program compile(Compilation compilation) throws IOException {
        Code.Sources sources = compilation.sources();
        Map<String, String> texts = compilation.texts();
        BuildDirectory directory = compilation.directory();
        Map<Path, String> namesByCopy = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            // Saved under the name that javac insists on, whatever the user called it, and each in a folder of its own.
            Path folder = directory.folder.resolve(texts.size() == 1 ? "" : "source-" + namesByCopy.size());
            Path copy = folder.resolve(
                    JavaOutline.of(text.getValue()).fileStem(text.getKey(), texts.size() == 1) + ".java");
            namesByCopy.put(BuildDirectory.write(copy, asCompiled(text.getValue(), sources)), text.getKey());
        }
        Path classes = Files.createDirectory(directory.folder.resolve(CLASSES));
        compilation.kept().compile(directory.folder, () -> compileWithHelpers(compilation, namesByCopy, classes));
        if (sources.language().callsMethod()) {
            Collection<CompiledClass> own =
                    JavaEntryPoint.ownAmong(JavaEntryPoint.classesIn(classes).values(), namesByCopy.keySet());
            Path driver = JavaMethods.writeDriver(directory.folder.resolve(DRIVER), directory.context.jvm);
            return directory.program(
                    JavaMethods.launcher(own, List.of(classes), driver, sources.language(), directory.context),
                    List.of());
        }
        String main = JavaEntryPoint.find(classes, namesByCopy, sources.entry());
        return directory.program(
                new JavaLauncher(directory.context, sources.language().options(), List.of(classes), main), List.of());
    }

    private static String asCompiled(String text, Code.Sources sources) {
        return sources.language().callsMethod() ? JavaMethods.withImports(text) : text;
    }

    private List<Path> compileWithHelpers(Compilation compilation, Map<Path, String> namesByCopy, Path classes)
            throws IOException {
        Code.Sources sources = compilation.sources();
        BuildDirectory directory = compilation.directory();
        List<?> shared = List.of(sources.shared(), sources.encoding());
        List<Path> sourcePath = new ArrayList<>();
        sourcePath.add(directory.context.once(shared, Path.class, () -> copyOfShared(sources, directory)));
        if (sources.language().callsMethod()) {
            sourcePath.add(JavaMethods.writeNodes(
                    sources, compilation.texts().values(), directory.folder.resolveSibling("nodes")));
        }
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
                        helpers.resolve(helper.getKey()),
                        asCompiled(SourceText.readOffered(helper.getValue(), sources), sources));
            }
            sourcePath.add(helpers);
            FileUtils.cleanDirectory(classes.toFile());
            compile(namesByCopy, options, sourcePath, classes, directory);
        }
        return List.of();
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
        boolean hasRelease = options.release() != null
                && (!options.isReleaseABound() || directory.context.jvm.isNewerThan(options.release()));
        arguments.addAll(hasRelease ? List.of("--release", "" + options.release()) : List.of());
        arguments.addAll(options.forCompiler().isEmpty() ? List.of("-nowarn") : options.forCompiler());
        arguments.addAll(List.of("-d", "" + classes));
        namesByCopy.keySet().forEach(source -> arguments.add(source.toString()));
        try {
            runJavac(arguments, options.forCompiler().stream().allMatch(HARMLESS_OPTION.asMatchPredicate()), directory);
        } catch (CompileException e) {
            String message = JavaMethods.withoutImports(e.wholeOutput);
            for (Map.Entry<Path, String> name : namesByCopy.entrySet()) {
                String copy = Pattern.quote(directory.folder.relativize(name.getKey()) + ":");
                message = message.replaceAll("(?m)^" + copy, Matcher.quoteReplacement(name.getValue() + ":"));
            }
            for (Path root : sourcePath) {
                message = message.replace(root + File.separator, "");
            }
            // At the end of the first line, which summaries show alone.
            String release = !hasRelease || e.wasStopped ? "" : " (in Java " + options.release() + ")";
            throw new CompileException(message.replaceFirst("(?m)$", release), e.wasStopped);
        }
    }

    /** javac reads all its sources in one encoding, so the shared ones are copied as UTF-8. */
    private static Path copyOfShared(Code.Sources sources, BuildDirectory directory) throws IOException {
        Path root = Files.createDirectory(directory.folder.resolveSibling("shared"));
        for (Map.Entry<Path, Path> source : sources.shared().entrySet()) {
            // No source is that large, and one that is needed gets javac's own message.
            if (Files.size(source.getValue()) <= SavedText.MAX_BYTES) {
                BuildDirectory.write(root.resolve(source.getKey()), SourceText.readOffered(source.getValue(), sources));
            }
        }
        return root;
    }

    /** The warm compiler needs no sandbox: it runs no annotation processor, and Java has no way to include a file. */
    private void runJavac(List<String> arguments, boolean mayBeWarm, BuildDirectory directory) throws IOException {

        Jvm jvm = directory.context.jvm;
        Function<FrontEnd, String> remedy = ui -> "install a JDK, and name it with " + ui.flag(Option.JVM);
        Path javac = jvm.javac().orElseThrow(() -> new JudgeException("no javac is beside " + jvm.java(), remedy));
        if (mayBeWarm && jvm.isCurrent() && directory.limits.memoryKiB() == HelperPool.COMPILER_MEMORY_KIB) {
            directory.runOwnJavac(arguments);
        } else {
            // Without a bound on its heap, javac's garbage alone could pass the memory limit.
            String heap = "-J-Xmx" + directory.limits.memoryKiB() / 4 * 3 + "k";
            arguments.addAll(0, List.of(javac.toString(), "-J-Duser.language=en", "-J-Xss64m", heap));
            directory.run(arguments, Map.of());
        }
    }
}
