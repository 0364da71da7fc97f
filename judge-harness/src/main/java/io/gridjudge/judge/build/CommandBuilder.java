package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Language.Platform;
import io.gridjudge.judge.process.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Builds a source file by its language's commands. */
record CommandBuilder(Toolchains toolchains, Jvm jvm, Machine machine) {

    private static final String SOURCE = "${source}";

    private static final String MAIN = "${main}";
    private static final String BINARY = "solution.exe";

    Program build(Code.Sources sources, SortedMap<String, String> texts, BuildDirectory directory) throws IOException {
        Language language = sources.language();
        SortedMap<String, String> all = new TreeMap<>(texts);
        for (Map.Entry<String, Path> helper : sources.helpers().entrySet()) {
            all.put(
                    helper.getKey(),
                    sources.constants().substituteIn(SourceText.read(helper.getKey(), helper.getValue(), sources)));
        }
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> text : all.entrySet()) {
            // The copy is always UTF-8, so a Python file's own statement of its encoding no longer holds.
            String source = language.isCalled("py")
                    ? SourceText.CODING_LINE.matcher(text.getValue()).replaceFirst("$1utf-8")
                    : text.getValue();
            Path copy = BuildDirectory.write(
                    directory
                            .sourceFolder
                            .resolve(Toolchains.nameOfCopy(language.platform(), text.getKey()))
                            .normalize(),
                    source);
            if (texts.containsKey(text.getKey()) || isCompiledApart(text.getKey(), language, all.values())) {
                files.add(copy);
            }
        }

        Toolchains.prepare(language.platform(), directory);
        Optional<Path> starter =
                PythonPackage.is(sources) ? Optional.of(PythonPackage.writeStarter(directory)) : Optional.empty();
        Supplier<Path> entry = () -> starter.orElseGet(() -> directory.sourceFolder.resolve(entry(sources, texts)));
        if (!language.compile().isEmpty()) {
            directory.run(
                    resolve(language.compile(), () -> files, entry, language, directory),
                    Toolchains.environment(language.platform(), jvm, directory));
        }
        Program.Launcher launcher = launcher(language, entry, all.size() > 1, directory);
        return directory.program(launcher, CompilerInputs.of(language, all.values(), directory.folder));
    }

    /** Tells whether a helper has to be named to the compiler, which finds the others by itself. */
    private static boolean isCompiledApart(String helper, Language language, Collection<String> texts) {
        String quoted = FilenameUtils.getName(helper) + '"';
        Predicate<String> includesIt = line -> line.contains("include") && line.contains(quoted);
        return language.claims(helper)
                && language.platform() != Platform.RUST
                && !(language.isC() && texts.stream().flatMap(String::lines).anyMatch(includesIt));
    }

    private Program.Launcher launcher(
            Language language, Supplier<Path> entry, boolean hasSeveralFiles, BuildDirectory directory)
            throws IOException {
        if (language.platform() == Platform.KOTLIN) {
            Path jar = directory.sourceFolder.resolve("solution.jar");
            return new JavaLauncher(jvm, machine, language.options(), List.of(jar), mainClassOf(jar));
        }
        if (language.platform() == Platform.GO && !Files.isExecutable(directory.sourceFolder.resolve(BINARY))) {
            throw CompileException.withoutMain("it is not in package main; add \"package main\" and func main()");
        }
        List<String> command = resolve(language.run(), () -> List.of(entry.get()), entry, language, directory);
        if (language.platform() == Platform.NODE) {
            command.add(1, "--require=" + directory.folder.resolve(Toolchains.NODE_PRELOAD));
        }
        if (language.isCalled("py") && hasSeveralFiles) {
            // The same isolation, except that the program's own folder can be imported from.
            command.replaceAll(word -> word.equals("-I") ? "-Es" : word);
        }
        return new CommandLauncher(command, language.platform());
    }

    /** kotlinc names it only if there is just one. */
    private static String mainClassOf(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            String main = file.getManifest() == null
                    ? null
                    : file.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
            if (main == null) {
                throw CompileException.withoutMain("it needs exactly one fun main(); add that function");
            }
            return main;
        }
    }

    /**
     * Returns the file that the problem names, else the topmost one called __main__ or main, else the program's only own
     * source at the top. That also beats a main in a folder that it imports from.
     */
    private static String entry(Code.Sources sources, Map<String, String> texts) {
        Set<String> names = texts.keySet();
        String named = sources.entry();
        if (named != null && !names.contains(named)) {
            throw new CompileException("it has no source " + named + "; correct its entrypoint");
        }
        List<String> own = names.stream().filter(sources.own()::containsKey).toList();
        List<String> top = own.size() == 1
                ? own
                : own.stream().filter(name -> !name.contains("/")).toList();
        Stream<String> mains = names.stream().filter(name -> name.matches("(?i)(.*/)?(main|__main__)\\.\\w+"));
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
        return entry;
    }

    /** A word that holds the source is repeated for each file. A program needs no entry unless a word holds that. */
    private List<String> resolve(
            List<String> template,
            Supplier<List<Path>> sources,
            Supplier<Path> entry,
            Language language,
            BuildDirectory directory)
            throws IOException {
        List<String> command = new ArrayList<>();
        Path folder = directory.sourceFolder;
        for (String word : template) {
            for (Path source :
                    word.contains(SOURCE) ? sources.get() : List.of(word.contains(MAIN) ? entry.get() : folder)) {
                String[] values = {"" + source, "" + source, "" + folder.resolve(BINARY), "" + folder};
                command.add(StringUtils.replaceEach(word, new String[] {SOURCE, MAIN, "${binary}", "${dir}"}, values));
            }
        }
        command.set(0, toolchains.locate(template.get(0), command.get(0), language));
        return command;
    }
}
