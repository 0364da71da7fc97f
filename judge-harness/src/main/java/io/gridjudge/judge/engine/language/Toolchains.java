package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.problem.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The list of all toolchains. A new language needs its class, and a line here. */
public final class Toolchains {
    private static final List<Toolchain> ALWAYS_SET_UP =
            List.of(new JavaToolchain(), GccToolchain.C, GccToolchain.CPP, new PythonToolchain("python3"));

    // These have to be asked for, so that a stray file makes no build need a compiler.
    private static final List<Toolchain> OPTIONAL = List.of(
            new KotlinToolchain(),
            new RustToolchain(),
            new GoToolchain(),
            new NodeToolchain(),
            new MonoToolchain(),
            new PyPyToolchain());

    static final List<Toolchain> ALL =
            Stream.concat(ALWAYS_SET_UP.stream(), OPTIONAL.stream()).toList();
    private static final Toolchain SCRIPTS = new ScriptToolchain();
    private static final Toolchain CUSTOM = new CustomToolchain();

    private Toolchains() {}

    public static Toolchain of(Language language) {
        return Stream.concat(ALL.stream(), Stream.of(SCRIPTS))
                .filter(one -> language.toolchain().isEmpty()
                        ? one.servesCustom(language)
                        : one.builtIn.name().equals(language.toolchain()))
                .findFirst()
                .orElse(CUSTOM);
    }

    public static List<Language> languages() {
        return ALL.stream().map(toolchain -> toolchain.builtIn).toList();
    }

    public static Optional<Language> languageNamed(String name) {
        return languages().stream()
                .filter(language -> language.name().equals(name))
                .findAny();
    }

    public static boolean isOptional(Language language) {
        return OPTIONAL.contains(of(language));
    }

    /** Tells whether a language compiles by the judge's own command, with nothing added. */
    public static boolean compilesAsBuiltIn(Language language) {
        return language.options().forCompiler().isEmpty()
                && languageNamed(language.name())
                        .filter(own -> own.compileTemplate().equals(language.compileTemplate()))
                        .isPresent();
    }
}
