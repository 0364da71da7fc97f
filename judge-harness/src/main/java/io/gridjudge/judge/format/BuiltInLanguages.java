package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.Language.Platform;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose commands the judge brings along. */
public final class BuiltInLanguages {
    private static final String GCC_FLAGS = " -O2 -D${define} -o ${binary} ${source} -lm ${compile_options}";

    /** These are always set up. */
    static final List<Language> DEFAULT = List.of(
            Language.JAVA,
            language("c", "c", Platform.OTHER, "gcc -std=gnu17" + GCC_FLAGS, "${binary}"),
            language("cpp", "cpp cc cxx c++", Platform.OTHER, "g++ -std=gnu++20" + GCC_FLAGS, "${binary}"),
            python("python3", Platform.OTHER));

    /** These have to be asked for, so that a stray file makes no build need a compiler. */
    public static final List<Language> OPTIONAL = List.of(
            language(
                    "kotlin",
                    "kt",
                    Platform.KOTLIN,
                    "kotlinc -include-runtime -nowarn -d ${dir}/solution.jar ${compile_options} ${source}",
                    "${dir}/solution.jar"),
            language(
                    "rust",
                    "rs",
                    Platform.RUST,
                    "rustc --edition=2021 -O -Awarnings --crate-name=solution --cfg=${define} ${compile_options} -o ${binary} ${main}",
                    "${binary}"),
            language(
                    "go",
                    "go",
                    Platform.GO,
                    "go build -buildmode=exe -o ${binary} ${compile_options} ${source}",
                    "${binary}"),
            language("javascript", "js", Platform.NODE, "node --check ${main}", "node ${main}"),
            language(
                    "csharp",
                    "cs",
                    Platform.MONO,
                    "mcs -codepage:utf8 -warn:0 -optimize+ -reference:System.Numerics -define:${define} ${compile_options} -out:${binary} ${source}",
                    "mono ${binary}"),
            python("pypy3", Platform.PYPY));

    /** Isolated, so that a solution named random.py does not import itself. */
    private static Language python(String tool, Platform platform) {
        return language(tool, "py py3", platform, tool + " -I -m py_compile ${source}", tool + " -I -X utf8 ${source}");
    }

    private static Language language(String name, String extensions, Platform platform, String compile, String run) {
        return new Language(
                name, Yaml.keys(extensions), Yaml.keys(compile), Yaml.keys(run), platform, Language.Options.DEFAULT);
    }

    public static List<Language> all() {
        return Stream.concat(DEFAULT.stream(), OPTIONAL.stream()).toList();
    }

    public static Optional<Language> named(String name) {
        return all().stream().filter(language -> language.name().equals(name)).findAny();
    }

    /** Tells whether a language compiles by the judge's own command, with nothing added. */
    public static boolean compilesAsBuiltIn(Language language) {
        return language.options().forCompiler().isEmpty()
                && named(language.name())
                        .filter(own -> own.compileTemplate().equals(language.compileTemplate()))
                        .isPresent();
    }
}
