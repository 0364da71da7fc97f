package io.gridjudge.judge.cache;

import io.gridjudge.judge.build.BuildTarget;
import io.gridjudge.judge.build.Builds;
import io.gridjudge.judge.build.CompilerInputs;
import io.gridjudge.judge.build.Program;
import io.gridjudge.judge.format.BuiltInLanguages;
import io.gridjudge.judge.format.ClassPath;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.HelperPool;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * The keys of programs. Where a compiler reads only the sources, or lists what else it has read, the key is made of that,
 * and needs no compilation. Any other program is compiled in every call, and known by what comes out.
 */
final class ProgramKeys {
    private final Builds builds;
    private final ResultCache cache;
    private final FileKeys files;
    private final List<Path> sandboxPaths;
    private final Map<Language, CacheKey> byLanguage = new ConcurrentHashMap<>();
    private final Map<Map<Path, Path>, CacheKey> byShared = new ConcurrentHashMap<>();
    private final Map<BuildTarget, CacheKey> byInputs = new ConcurrentHashMap<>();
    private final Map<BuildTarget, CacheKey> byBuild = new ConcurrentHashMap<>();
    private final Map<BuildTarget, Optional<CacheKey>> byEarlierBuild = new ConcurrentHashMap<>();

    /** The files that a compiler has read beside the sources. */
    private record Listing(List<String> files) {}

    /** The judge's own code, hashed when it is first needed. It cannot change while it is loaded. */
    private static final class JudgeCode {
        static final CacheKey KEY =
                FileKeys.read(HelperPool.locationOf(ProgramKeys.class)).withoutStamps();
    }

    ProgramKeys(Builds builds, ResultCache cache, FileKeys files, List<Path> sandboxPaths) {
        this.sandboxPaths = sandboxPaths;
        this.builds = builds;
        this.cache = cache;
        this.files = files;
    }

    /** Once the program has been built, the key is of that build. So ask again before storing a result. */
    CacheKey of(BuildTarget target) throws IOException {
        Code code = target.code();
        CacheKey inputs = memo(
                byInputs,
                target,
                () -> CacheKey.of(
                        ofInputs(builds.snapshotOf(code)), target.isConfined() ? sandboxPaths : "unconfined"));
        if (CompilerInputs.areOnlyTheSources(code.language())) {
            return inputs;
        }
        Optional<CacheKey> earlier = builds.hasStarted(target)
                ? Optional.empty()
                : memo(byEarlierBuild, target, () -> ofEarlierBuild(inputs));
        return earlier.isPresent() ? earlier.get() : memo(byBuild, target, () -> ofBuild(inputs, builds.of(target)));
    }

    /** Not computeIfAbsent, whose lock would be held while a build waits for the machine. */
    private static <K, V> V memo(Map<K, V> known, K key, IOSupplier<V> work) throws IOException {
        V value = known.get(key);
        if (value == null) {
            value = work.get();
            known.put(key, value);
        }
        return value;
    }

    private Optional<CacheKey> ofEarlierBuild(CacheKey inputs) throws IOException {
        Optional<String> name = cache.get(CacheKey.of("listing", inputs).digest(), String.class);
        Optional<Listing> listing = name.isPresent() ? cache.get(name.get(), Listing.class) : Optional.empty();
        return listing.map(read -> withListing(inputs, read));
    }

    private CacheKey withListing(CacheKey inputs, Listing listing) {
        return CacheKey.of(
                inputs,
                listing.files(),
                files.of(listing.files().stream().map(Path::of).toList()));
    }

    private CacheKey ofBuild(CacheKey inputs, Program program) throws IOException {
        List<Path> read = program.compilerInputs();
        if (read != null) {
            Listing listing = new Listing(read.stream().map(Path::toString).toList());
            CacheKey key = withListing(inputs, listing);
            if (files.areUntouched(key)) {
                // Most programs have the same few hundred headers, so each list is stored once.
                String name = CacheKey.of(listing.files()).digest();
                cache.put(name, listing);
                cache.put(CacheKey.of("listing", inputs).digest(), name);
                // The headers have been read for the last time.
                return new CacheKey(key.digest(), inputs.stamps());
            }
        }
        return CacheKey.of(inputs, files.of(program.folder().backup).withoutStamps());
    }

    private CacheKey ofInputs(Code code) throws IOException {

        CacheKey language = memo(byLanguage, code.language(), () -> of(code.language()));
        if (code instanceof Code.MainClass main) {
            return CacheKey.of(
                    JudgeCode.KEY, language, main.name(), files.of(ClassPath.withReferencedJars(main.classPath())));
        }
        Code.Sources sources = (Code.Sources) code;
        CacheKey shared = memo(byShared, sources.shared(), () -> ofCopies(sources.shared()));
        List<?> settings = List.of(
                "" + sources.entry(),
                sources.isOneFile(),
                sources.constants(),
                sources.compileLimits(),
                sources.encoding());
        Stream<String> scripts =
                sources.language().equals(Language.SCRIPTS) ? Stream.of("build", "run") : Stream.empty();
        Set<Path> named = NamedFiles.inOwnScripts(
                scripts.map(sources.own()::get).filter(Objects::nonNull).toList());

        return CacheKey.of(
                JudgeCode.KEY,
                language,
                named,
                files.of(named),
                ofCopies(sources.own()),
                ofCopies(sources.included()),
                ofCopies(sources.helpers()),
                shared,
                settings);
    }

    private CacheKey ofCopies(Map<?, Path> copies) {
        return CacheKey.of(copies.keySet(), files.of(copies.values())).withoutStamps();
    }

    private CacheKey of(Language language) throws IOException {
        List<Path> tools = builds.toolchain(language);
        boolean isKnown = language.platform() != Language.Platform.OTHER
                && !language.isJava()
                && BuiltInLanguages.compilesAsBuiltIn(language);
        Language.Options options = language.options();
        Set<Path> inOptions =
                NamedFiles.inArguments(Stream.concat(options.forCompiler().stream(), options.forJvm().stream())
                        .toList());
        return CacheKey.of(
                language,
                inOptions,
                files.of(inOptions),
                isKnown ? ofInstallation(tools) : ofCommands(language, tools));
    }

    /** A toolchain that the judge knows is not edited but installed, and is too large to hash in every call. */
    private static CacheKey ofInstallation(List<Path> tools) {
        List<FileStamp> stamps = tools.stream().map(FileStamp::of).toList();
        return new CacheKey(
                CacheKey.of(stamps.stream()
                                .map(stamp -> CacheKey.of(stamp.file(), new TreeMap<>(stamp.attributes())))
                                .toList())
                        .digest(),
                stamps);
    }

    private CacheKey ofCommands(Language language, List<Path> tools) throws IOException {
        List<String> words = new ArrayList<>();
        List.of(language.compile(), language.run())
                .forEach(command -> command.stream().skip(1).forEach(words::add));
        List<String> variables = language.compile().isEmpty() || CompilerInputs.areOnlyTheSources(language)
                ? List.of()
                : CompilerInputs.GCC_VARIABLES.stream()
                        .map(name -> System.getenv().getOrDefault(name, ""))
                        .toList();
        words.addAll(variables);
        // The JDK and the tools of a build script are known by their files alone.
        Collection<Path> named = language.run().isEmpty() ? tools : NamedFiles.inCommands(tools, words);
        return CacheKey.of(variables, named, files.of(named));
    }
}
