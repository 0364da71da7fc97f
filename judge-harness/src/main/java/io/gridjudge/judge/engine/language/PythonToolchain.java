package io.gridjudge.judge.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** A folder with {@code __init__.py} and {@code __main__.py} runs as a module, so that it can import from itself with a dot. */
class PythonToolchain extends CommandToolchain {
    // By which a file names its own encoding, as PEP 263 has it.
    private static final Pattern CODING_LINE =
            Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*)([-\\w.]+)");
    private static final Pattern COMMENTS =
            Pattern.compile("(?s)(?<comment>#[^\\r\\n]*+)|\"\"\".*?\"\"\"|'''.*?'''|" + LITERALS);
    private static final Pattern MAIN = Pattern.compile("(?m)__main__|^print\\(");
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)(?:^|;)[ \\t]*+(?:from[ \\t]++(\\.*+)([\\w.]*+)[ \\t]++)?import[ \\t]*+(\\([^()]*+\\)|[^\\n#;]*+)",
            Pattern.UNICODE_CHARACTER_CLASS);
    // Python's own, and the usual libraries. A solution may well be named heapq.py, and must not hide one.
    private static final Set<String> MODULES = Set.copyOf(List.of(StringUtils.split(
            Uncheck.get(() -> IOUtils.toString(PythonToolchain.class.getResource("python-modules.txt"), UTF_8)))));
    // The package's own folder is searched too, as it is for any other program of several files.
    private static final String PACKAGE_STARTER = """
        import os, runpy, sys
        above = os.path.dirname(os.path.abspath(__file__))
        [name] = [entry for entry in os.listdir(above) if os.path.isfile(os.path.join(above, entry, "__main__.py"))]
        sys.path[:0] = [above, os.path.join(above, name)]
        runpy.run_module(name, run_name="__main__", alter_sys=True)
        """;

    /** Isolated, so that a solution named random.py does not import itself. */
    PythonToolchain(String tool) {
        super(
                Language.builtIn(tool, "py py3", tool + " -I -m py_compile ${source}", tool + " -I -X utf8 ${source}"),
                "");
    }

    @Override
    boolean servesCustom(Language language) {
        return language.isCalled("py");
    }

    @Override
    Pattern comments() {
        return COMMENTS;
    }

    @Override
    Charset encodingOf(Path source, Code code) throws IOException {
        Matcher named = CODING_LINE.matcher(ProgramOutput.head(source));
        return named.lookingAt() ? SavedText.encodingNamed(named.group(2)).orElse(code.encoding()) : code.encoding();
    }

    /** A script counts as a program if it asks whether it is one, or prints at its top level. */
    @Override
    public boolean hasMain(Path source, SourceIndex index) {
        return MAIN.matcher(index.text(source)).find();
    }

    @Override
    public boolean callsMethods() {
        return true;
    }

    @Override
    public boolean declares(String method, Path source, SourceIndex index) {
        return definitionOf(method).matcher(index.text(source)).find();
    }

    private static Pattern definitionOf(String method) {
        return Pattern.compile("(?m)^[ \\t]*def[ \\t]+" + Pattern.quote(method) + "[ \\t]*\\(");
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        List<Path> files = new ArrayList<>();
        IMPORT.matcher(index.text(source)).results().forEach(statement -> {
            int dots = StringUtils.length(statement.group(1));
            Path top = dots == 0 ? home : source.resolve("../".repeat(dots));
            for (String name :
                    StringUtils.split(statement.group(3).replaceAll("\\sas\\s++\\S++", ","), ",() \t\r\n\\")) {
                String[] parts = StringUtils.split(Objects.toString(statement.group(2), "") + "." + name, '.');
                for (int count = 1; count <= parts.length && (dots > 0 || !MODULES.contains(parts[0])); count++) {
                    String module = StringUtils.join(parts, '/', 0, count);
                    Stream.of(module + ".py", module + "/__init__.py")
                            .flatMap(file -> SourceIndex.resolve(top, file))
                            .forEach(files::add);
                }
            }
        });
        return files.stream();
    }

    @Override
    Optional<Path> toolBehind(String name, Path found, Language language, BuildContext context) {
        return name.matches("(python|pypy)[\\d.]*")
                ? Optional.of(Path.of(context.ask(found, "-Ec", "import sys; print(sys.executable)")))
                : Optional.empty();
    }

    private static boolean isPackage(Code.Sources sources) {
        return sources.entry() == null && sources.files().keySet().containsAll(List.of("__init__.py", "__main__.py"));
    }

    /** A package must hide neither one of its own modules nor one of Python's. */
    @Override
    public Path sourceFolder(Code.Sources sources) {
        String name = ("" + sources.location().getFileName()).replace('.', '_');
        boolean hides = sources.files().containsKey(name + ".py") || MODULES.contains(name);
        return isPackage(sources) ? Path.of(hides ? name + "_package" : name) : super.sourceFolder(sources);
    }

    /** The copy is always UTF-8, so the file's own statement of its encoding no longer holds. */
    @Override
    Path writeCopy(Path folder, String name, String text) throws IOException {
        return super.writeCopy(folder, name, CODING_LINE.matcher(text).replaceFirst("$1utf-8"));
    }

    @Override
    Path entry(Compilation compilation) throws IOException {
        return isPackage(compilation.sources())
                ? BuildDirectory.write(compilation.directory().folder.resolve("start-package.py"), PACKAGE_STARTER)
                : super.entry(compilation);
    }

    @Override
    List<String> runCommand(Compilation compilation) throws IOException {
        List<String> command = super.runCommand(compilation);
        if (compilation.texts().size() + compilation.sources().helpers().size() > 1) {
            // The same isolation, except that the program's own folder can be imported from.
            Collections.replaceAll(command, "-I", "-Es");
        }
        if (compilation.language().callsMethod()) {
            addDriver(command, compilation);
        }
        return command;
    }

    private void addDriver(List<String> command, Compilation compilation) throws IOException {
        String method = compilation.language().options().method();
        Path source = entry(compilation);
        String code = SourceText.withoutComments(Files.readString(source), compilation.language());
        if (!definitionOf(method).matcher(code).find()) {
            throw new CompileException(
                    code.contains("class " + method)
                            ? JavaMethods.isAClass(method)
                            : "it has no method " + method + "; add it, or correct \"method:\" in judge.yaml");
        }
        Path driver = BuildDirectory.write(
                source.resolveSibling(".method-driver.py"),
                IOUtils.toString(PythonToolchain.class.getResource("method_driver.py"), UTF_8));
        int place = command.indexOf(source.toString());
        command.add(place, driver.toString());
        command.add(place + 2, method);
    }
}
