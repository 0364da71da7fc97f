package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Language.Options;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The languages that are set up for a problem. */
public record Languages(Map<String, Language> byName) {
    static final Languages DEFAULT =
            of(Toolchains.languages().stream().filter(language -> !Toolchains.isOptional(language)));

    private static final String BUILT_IN = "builtin";
    private static final List<String> COMMAND_KEYS = List.of("extensions", "compile", "run");
    private static final List<String> JAVA_KEYS = List.of("release", "max_release", "compile_options", "options");

    private static Languages of(Stream<Language> languages) {
        Map<String, Language> byName = new LinkedHashMap<>();
        languages.forEach(language -> byName.put(language.name(), language));
        return new Languages(byName);
    }

    public Language java() {
        return Objects.requireNonNull(byName.get(Language.JAVA.name()));
    }

    /** Of two languages that claim an extension, the one set up later has it. */
    public Optional<Language> of(Path source) {
        return byName.values().stream()
                .filter(language -> language.claims(Folders.name(source)))
                .reduce((earlier, later) -> later);
    }

    /** Tells whether it has the name of a language that has to be asked for, and commands of the user's own. */
    boolean isUsersOwn(String name) {
        return !DEFAULT.byName.containsKey(name)
                && byName.containsKey(name)
                && byName.get(name).toolchain().isEmpty();
    }

    Languages withDefines(Yaml given) {
        SortedMap<String, String> defines = new TreeMap<>();
        given.entries().forEach((name, value) -> defines.put(name, value.text()));
        return of(byName.values().stream().map(language -> {
            Options own = language.options();
            return language.with(
                    new Options(own.release(), own.isReleaseABound(), own.forCompiler(), own.forJvm(), defines, ""));
        }));
    }

    Languages overriddenBy(Yaml given) {
        Map<String, Language> all = new LinkedHashMap<>(byName);
        given.entries().forEach((name, entry) -> {
            if (entry.isScalar()) {
                // Set up anew, so that it takes its extensions back from any other.
                all.remove(name);
                all.put(name, builtIn(name, entry));
            } else {
                all.put(name, read(name, entry));
            }
        });
        return new Languages(all);
    }

    private static Language builtIn(String name, Yaml entry) {
        entry.require(
                entry.text().equals(BUILT_IN),
                name + " is \"" + entry.text() + "\"",
                "write builtin, or \"key: value\" lines with a space after each colon");
        List<String> names = Toolchains.languages().stream().map(Language::name).toList();
        String meant = Toolchains.languages().stream()
                .filter(language -> language.isCalled(name))
                .map(Language::name)
                .reduce((earlier, later) -> later)
                .orElse(name);
        return Toolchains.languageNamed(name)
                .orElseThrow(() ->
                        entry.error("no language named " + name + " is built in", SettingHints.forWord(meant, names)));
    }

    private Language read(String name, Yaml entry) {
        Language language = name.equals(Language.JAVA.name()) ? javaWithoutCommands(entry) : withCommands(name, entry);
        Optional<Yaml> forCompiler = entry.get("compile_options");
        Optional<Yaml> forJvm = entry.get("options");
        forCompiler.ifPresent(given -> given.require(
                language.isJava() || language.compileTemplate().contains(Language.COMPILE_OPTIONS),
                name + " takes no compile_options",
                "put them in its compile command"));
        forJvm.ifPresent(given -> given.require(
                Toolchains.of(language).takesJvmOptions(),
                "options are for the JVM",
                "put them in the run command of " + name));
        Options before = language.options();
        return language.with(new Options(
                entry.get("release", "max_release").map(Languages::release).orElse(before.release()),
                entry.get("release").isEmpty() && (entry.get("max_release").isPresent() || before.isReleaseABound()),
                forCompiler.map(Yaml::words).orElse(before.forCompiler()),
                forJvm.map(Yaml::words).orElse(before.forJvm()),
                before.defines(),
                ""));
    }

    private Language javaWithoutCommands(Yaml entry) {
        if (COMMAND_KEYS.stream().anyMatch(entry.entries()::containsKey)) {
            throw entry.error(
                    "Java's commands cannot be changed",
                    ui -> "give it " + String.join(", ", JAVA_KEYS) + ", or choose its JVM with "
                            + ui.flag(Option.JVM));
        }
        entry.requireKeys(JAVA_KEYS);
        return java();
    }

    private Language withCommands(String name, Yaml entry) {
        entry.requireKeys(Yaml.keys("extensions compile run compile_options options"));
        Language blank = new Language(name, List.of(), List.of(), List.of(), "", Options.DEFAULT);
        Language known =
                byName.getOrDefault(name, Toolchains.languageNamed(name).orElse(blank));
        // A whole description of a language that has to be asked for owes nothing to the built-in one.
        boolean isWhole =
                entry.get("extensions").isPresent() && entry.get("run").isPresent();
        Language before = isWhole && Toolchains.isOptional(known) ? blank : known;
        Language language = new Language(
                name,
                entry.get("extensions").map(Languages::extensions).orElse(before.extensions()),
                entry.get("compile")
                        .map(given -> command(given, "source|main|binary|dir|define|compile_options"))
                        .orElse(before.compileTemplate()),
                entry.get("run")
                        .map(given -> command(given, "source|main|binary|dir"))
                        .orElse(before.run()),
                entry.get("run").isPresent() ? "" : before.toolchain(),
                before.options());
        String remedy = "write them as in {extensions: [rb], run: [ruby, \"${source}\"]}";
        entry.require(
                !language.extensions().isEmpty() && !language.run().isEmpty(),
                name + " needs extensions and run",
                remedy);
        return language;
    }

    private static Integer release(Yaml given) {
        String number = given.text().strip().replaceFirst("^1\\.(?=8$)", "");
        given.require(
                number.matches("[89]|[1-9]\\d"),
                "release is \"" + given.text() + "\"",
                "give a version of Java from 8 on, such as 11");
        return Integer.valueOf(number);
    }

    private static List<String> extensions(Yaml given) {
        return given.words().stream()
                .map(extension -> extension.replaceFirst("^\\.", "").toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<String> command(Yaml given, String variables) {
        for (Matcher variable = Language.VARIABLE.matcher(String.join(" ", given.words())); variable.find(); ) {
            given.require(
                    variable.group(1).matches(variables),
                    "unknown variable " + variable.group(),
                    "use ${source}, ${binary} or ${dir}");
        }
        return given.words();
    }
}
