package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.problem.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Rust, without Cargo. */
final class RustToolchain extends CommandToolchain {
    private static final Pattern MODULE = Pattern.compile("\\bmod\\s++(\\w++)\\s*+;");
    // The ways to read a file or a variable while it compiles.
    private static final Pattern READS_MORE =
            Pattern.compile("\\b(include(_str|_bytes)?|(option_)?env)\\s*!|\\bpath\\s*=");

    RustToolchain() {
        super(
                Language.builtIn(
                        "rust",
                        "rs",
                        "rustc --edition=2021 -O -Awarnings --crate-name=solution --cfg=${define} ${compile_options} -o ${binary} ${main}",
                        "${binary}"),
                "fn main() {}");
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return index.found(MODULE, source)
                .flatMap(name -> Stream.of(name, FilenameUtils.getBaseName("" + source) + "/" + name))
                .flatMap(name -> Stream.of(name + ".rs", name + "/mod.rs"))
                .flatMap(name -> SourceIndex.beside(source, name));
    }

    /** An argument such as +nightly is for rustup's own script. */
    @Override
    Optional<Path> toolBehind(String name, Path found, Language language, BuildContext context) {
        boolean asks = name.equals("rustc")
                && language.compile().stream().noneMatch(word -> word.startsWith("+"))
                && (equals(Toolchains.of(language)) || Files.exists(found.resolveSibling("rustup")));
        return asks
                ? Executables.at(Path.of(context.ask(found, "--print", "sysroot"), "bin", "rustc"))
                : Optional.empty();
    }

    @Override
    boolean isCompiledApart(String helper, Collection<String> texts) {
        return false;
    }

    @Override
    boolean canIncludeFiles() {
        return true;
    }

    @Override
    @Nullable
    List<Path> filesRead(Compilation compilation, Collection<String> texts) {
        boolean isKnown = Toolchains.compilesAsBuiltIn(compilation.language())
                && texts.stream().noneMatch(READS_MORE.asPredicate());
        return isKnown ? List.of() : null;
    }
}
