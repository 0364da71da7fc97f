package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** All that the judge knows of a language: how its sources name each other, how they are built, and how a program starts. */
public abstract class Toolchain {
    // Literals are matched too, since they may hold a comment's signs. The quantifiers are possessive, to spare the
    // stack.
    static final String LITERALS = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern SLASH_COMMENTS = Pattern.compile("(?s)(?<comment>//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z))"
            + "|\"\"\".*?\"\"\"|R\"(\\w*+)\\(.*?\\)\\2\"|`[^`]*+`|" + LITERALS);
    private static final Pattern MAIN_FUNCTION = Pattern.compile("\\b[Mm]ain\\s*\\(");

    /** The language as it is built in. */
    public final Language builtIn;

    /** The source of a program that does nothing. */
    public final String emptyProgram;

    Toolchain(Language builtIn, String emptyProgram) {
        this.builtIn = builtIn;
        this.emptyProgram = emptyProgram;
    }

    /** Tells whether it also serves a language that the user runs by a command of their own. */
    boolean servesCustom(Language language) {
        return false;
    }

    public boolean takesJvmOptions() {
        return false;
    }

    /** Matches the comments, as the group of that name, and whatever may hold their signs. */
    Pattern comments() {
        return SLASH_COMMENTS;
    }

    Charset encodingOf(Path source, Code code) throws IOException {
        return code.encoding();
    }

    public boolean hasMain(Path source, SourceIndex index) {
        return MAIN_FUNCTION.matcher(index.code(source)).find();
    }

    /** Tells whether it has a driver, with which a method can be judged in the place of a program. */
    public boolean callsMethods() {
        return false;
    }

    public boolean declares(String method, Path source, SourceIndex index) {
        return false;
    }

    /** Goes by the text alone, so it may name files that do not exist or are not needed. Home is the solution's folder. */
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return Stream.empty();
    }

    /** Returns the path at which the compiler looks for a helper. */
    public String nameOfHelper(Path helper, Path home, SourceIndex index) {
        return FilenameUtils.separatorsToUnix(home.relativize(helper).toString());
    }

    /**
     * Version managers put a script in a tool's place, which is slow, needs the user's environment, and hides an upgrade.
     * Returns the tool itself, if the name is one of this toolchain's.
     */
    Optional<Path> toolBehind(String name, Path found, Language language, BuildContext context) {
        return Optional.empty();
    }

    public abstract Inputs inputsOf(Code code, BuildContext context) throws IOException;

    /** Tells whether the compiler reads nothing but the sources and {@link #inputsOf}, so that a cache need not run it. */
    public boolean readsOnlyItsInputs(Language language) {
        return false;
    }

    /** Sources are compiled as UTF-8 copies, so problem folders are only read. */
    public Program build(Code code, Confinement confinement, BuildContext context, KeptBuild kept) throws IOException {
        Code.Sources sources = (Code.Sources) code;
        var directory = new BuildDirectory(context, sources.compileLimits(), sourceFolder(sources), confinement);
        SortedMap<String, String> texts = new TreeMap<>();
        for (Map.Entry<String, Path> file : sources.files().entrySet()) {
            if (sources.isSource(file.getKey())) {
                texts.put(
                        file.getKey(),
                        sources.constants().substituteIn(SourceText.read(file.getKey(), file.getValue(), sources)));
            } else {
                addOtherFile(file.getKey(), file.getValue(), sources, directory);
            }
        }
        if (texts.isEmpty() && !sources.language().extensions().isEmpty()) {
            throw new CompileException(
                    "it has no file in " + sources.language().name() + "; add one, or correct its language");
        }
        Program program = compile(new Compilation(sources, texts, directory, kept));
        directory.requireFewFiles();
        return program;
    }

    /** Returns as many of the folders above the source as its helpers' paths lead out of. */
    public Path sourceFolder(Code.Sources sources) {
        int depth = sources.helpers().keySet().stream()
                .mapToInt(name ->
                        (int) Stream.of(name.split("/")).takeWhile(".."::equals).count())
                .max()
                .orElse(0);
        int end = sources.location().getNameCount() - 1;
        return depth == 0 ? Path.of("") : sources.location().subpath(end - depth, end);
    }

    void addOtherFile(String name, Path file, Code.Sources sources, BuildDirectory directory) throws IOException {
        directory.addData(name, file, sources.constants());
    }

    abstract Program compile(Compilation compilation) throws IOException;

    /** A program's own sources by name, decoded, and the folder to compile them in. */
    record Compilation(
            Code.Sources sources, SortedMap<String, String> texts, BuildDirectory directory, KeptBuild kept) {
        Language language() {
            return sources.language();
        }
    }

    static List<String> optionsOf(Language language) {
        return Stream.concat(language.options().forCompiler().stream(), language.options().forJvm().stream())
                .toList();
    }
}
