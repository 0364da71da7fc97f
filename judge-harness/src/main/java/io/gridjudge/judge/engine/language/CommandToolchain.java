package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds and starts a program by its language's commands. */
abstract class CommandToolchain extends Toolchain {
    static final String BINARY = "solution.exe";
    private static final String SOURCE = "${source}";
    private static final String MAIN = "${main}";
    // By these gcc finds headers, libraries and its own parts, also where another compiler calls it.
    private static final List<String> SEARCH_PATHS = List.of(
            "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH");

    // By these a build depends on its folder, its time or its processor, so that it cannot be used again.
    private static final Pattern UNREPEATABLE = Pattern.compile(
            "__(BASE_)?FILE__|__builtin_FILE|source_location|__(DATE|TIME)__|\\bfile!|runtime\\.Caller|CallerFilePath");
    private static final Pattern UNREPEATABLE_OPTION = Pattern.compile("(?!-I).*\\$\\{.*|.*native.*");

    CommandToolchain(Language builtIn, String emptyProgram) {
        super(builtIn, emptyProgram);
    }

    @Override
    public Inputs inputsOf(Code code, BuildContext context) throws IOException {
        Language language = code.language();
        List<String> tools = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (List<String> command : List.of(language.compile(), language.run())) {
            if (!command.isEmpty() && !Language.VARIABLE.matcher(command.get(0)).find()) {
                tools.add(locate(command.get(0), command.get(0), language, context));
            }
            command.stream().skip(1).forEach(words::add);
        }
        if (Toolchains.isOptional(language) && Toolchains.compilesAsBuiltIn(language)) {
            return new Inputs(
                    tools.stream().map(Path::of).toList(), List.of(), optionsOf(language), List.of(), List.of());
        }
        if (!readsOnlyItsInputs(language)) {
            SEARCH_PATHS.forEach(name -> words.add(System.getenv().getOrDefault(name, "")));
        }
        words.addAll(0, tools);
        return new Inputs(List.of(), words, optionsOf(language), List.of(), List.of());
    }

    /** Takes the tool as the language names it, and with its variables filled in. */
    private static String locate(String tool, String expanded, Language language, BuildContext context) {
        Path found = Executables.named(expanded)
                .orElseThrow(() -> new JudgeException(
                        tool + " was not found, and " + language.name() + " needs it",
                        ui -> "install it, correct the language in judge.yaml, or leave the language out with "
                                + ui.flag(Option.LANGUAGES) + "=java"));
        Stream<Path> behind =
                Toolchains.ALL.stream().flatMap(one -> one.toolBehind(tool, found, language, context).stream());
        return behind.findFirst().orElse(found).toString();
    }

    @Override
    public boolean readsOnlyItsInputs(Language language) {
        return language.compile().isEmpty() || (Toolchains.compilesAsBuiltIn(language) && !canIncludeFiles());
    }

    /** Tells whether a source can have the compiler read any file. */
    boolean canIncludeFiles() {
        return false;
    }

    /** Returns what the compiler has just read beside these sources, or null if that is unknown. */
    @Nullable
    List<Path> filesRead(Compilation compilation, Collection<String> texts) throws IOException {
        return null;
    }

    @Override
    Program compile(Compilation compilation) throws IOException {
        Code.Sources sources = compilation.sources();
        BuildDirectory directory = compilation.directory();
        SortedMap<String, String> all = new TreeMap<>(compilation.texts());
        for (Map.Entry<String, Path> helper : sources.helpers().entrySet()) {
            all.put(
                    helper.getKey(),
                    sources.constants().substituteIn(SourceText.read(helper.getKey(), helper.getValue(), sources)));
        }
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> text : all.entrySet()) {
            String name = text.getKey();
            Path copy = writeCopy(directory.sourceFolder, name, text.getValue());
            if (compilation.texts().containsKey(name)
                    || (sources.language().claims(name) && isCompiledApart(name, all.values()))) {
                files.add(copy);
            }
        }
        Map<String, String> variables = prepare(directory);
        Language language = sources.language();
        boolean isRepeatable = !language.compile().isEmpty()
                && all.values().stream().noneMatch(UNREPEATABLE.asPredicate())
                && language.compile().stream()
                        .filter(word -> !builtIn.compile().contains(word))
                        .noneMatch(UNREPEATABLE_OPTION.asMatchPredicate());
        List<Path> read = (isRepeatable ? compilation.kept() : KeptBuild.NONE).compile(directory.folder, () -> {
            if (!language.compile().isEmpty()) {
                directory.run(resolve(language.compile(), () -> files, compilation), variables);
            }
            return readsOnlyItsInputs(language) ? List.of() : filesRead(compilation, all.values());
        });
        return directory.program(launcher(compilation), read);
    }

    Path writeCopy(Path folder, String name, String text) throws IOException {
        return BuildDirectory.write(folder.resolve(name).normalize(), text);
    }

    /** Tells whether a helper has to be named to the compiler, which finds the others by itself. */
    boolean isCompiledApart(String helper, Collection<String> texts) {
        return true;
    }

    /** Gets the folder ready, and returns the variables that the compiler needs. */
    Map<String, String> prepare(BuildDirectory directory) throws IOException {
        return Map.of();
    }

    Program.Launcher launcher(Compilation compilation) throws IOException {
        return CommandLauncher.of(runCommand(compilation));
    }

    List<String> runCommand(Compilation compilation) throws IOException {
        return resolve(compilation.language().run(), () -> List.of(entry(compilation)), compilation);
    }

    /**
     * Returns the file that the problem names, else the topmost one called __main__ or main, else the program's only own
     * source at the top. That also beats a main in a folder that it imports from.
     */
    Path entry(Compilation compilation) throws IOException {
        Map<String, String> texts = compilation.texts();
        String named = compilation.sources().entry();
        if (named != null && !texts.containsKey(named)) {
            throw new CompileException("it has no source " + named + "; correct its entrypoint");
        }
        List<String> own = texts.keySet().stream()
                .filter(compilation.sources().own()::containsKey)
                .toList();
        List<String> top = own.size() == 1
                ? own
                : own.stream().filter(name -> !name.contains("/")).toList();
        Stream<String> mains = texts.keySet().stream().filter(name -> name.matches("(?i)(.*/)?(main|__main__)\\.\\w+"));
        Comparator<String> byDepth = Comparator.comparing(name -> StringUtils.countMatches(name, '/'));
        Predicate<String> isImported = name -> top.size() == 1
                && name.contains("/")
                && Pattern.compile("(import|from|require)\\W+" + Pattern.quote(StringUtils.substringBefore(name, "/"))
                                + "\\b")
                        .matcher(texts.getOrDefault(top.get(0), ""))
                        .find();
        Optional<String> main =
                mains.filter(isImported.negate()).min(byDepth.thenComparing(name -> !name.contains("__main__")));
        String entry = named != null ? named : main.orElse(top.size() == 1 ? top.get(0) : null);
        if (entry == null) {
            throw new CompileException(
                    "it has several files; name one main, or give its entrypoint in submissions.yaml");
        }
        return compilation.directory().sourceFolder.resolve(entry);
    }

    /** A word that holds the source is repeated for each file. A program needs no entry unless a word holds that. */
    private List<String> resolve(List<String> template, IOSupplier<List<Path>> sources, Compilation compilation)
            throws IOException {
        List<String> command = new ArrayList<>();
        Path folder = compilation.directory().sourceFolder;
        for (String word : template) {
            for (Path source : word.contains(SOURCE)
                    ? sources.get()
                    : List.of(word.contains(MAIN) ? entry(compilation) : folder)) {
                String[] values = {"" + source, "" + source, "" + folder.resolve(BINARY), "" + folder};
                command.add(StringUtils.replaceEach(word, new String[] {SOURCE, MAIN, "${binary}", "${dir}"}, values));
            }
        }
        command.set(
                0, locate(template.get(0), command.get(0), compilation.language(), compilation.directory().context));
        return command;
    }
}
