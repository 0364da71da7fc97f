package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.engine.compile.BuildTarget;
import io.gridjudge.judge.engine.compile.Builds;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.engine.process.HelperPool;
import io.gridjudge.judge.engine.process.Once;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.text.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The keys of programs. Where a compiler reads only the sources, or lists what else it has read, the key is made of that,
 * and needs no compilation. Any other program is compiled in every call, and known by what comes out.
 */
final class ProgramKeys {
    private final Builds builds;
    private final ResultCache cache;
    private final FileKeys files;
    private final List<Path> sandboxPaths;
    private final Once<Object, CacheKey> parts = new Once<>();
    private final Once<BuildTarget, CacheKey> beforeBuild = new Once<>();
    private final Once<BuildTarget, CacheKey> byBuild = new Once<>();
    private final Once<BuildTarget, Optional<CacheKey>> byEarlierBuild = new Once<>();

    /** The files that a compiler has read beside the sources. */
    private record Listing(List<String> files) {}

    /** The judge's own code, read when it is first needed. It cannot change while it is loaded, and nobody forges it. */
    private static final class JudgeCode {
        private static final Path PLACE = HelperPool.locationOf(ProgramKeys.class);
        static final Object KEY = Files.isDirectory(PLACE)
                ? FileKeys.read(PLACE).digest()
                : Uncheck.get(() -> FileUtils.checksumCRC32(PLACE.toFile()));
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
        CacheKey inputs = ofInputs(target);
        if (Toolchains.of(code.language()).readsOnlyItsInputs(code.language())) {
            return inputs;
        }
        Optional<CacheKey> earlier =
                builds.hasStarted(target) ? Optional.empty() : byEarlierBuild.get(target, () -> ofEarlierBuild(inputs));
        return earlier.orElseGet(() -> byBuild.get(target, () -> ofBuild(inputs, builds.of(target))));
    }

    /** Returns the key of all that is known before compiling. */
    CacheKey ofInputs(BuildTarget target) {
        return beforeBuild.get(
                target,
                () -> CacheKey.of(
                        of(builds.snapshotOf(target.code())), target.isConfined() ? sandboxPaths : "unconfined"));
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
            if (files.areUntouched(key, read)) {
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

    private CacheKey of(Code code) throws IOException {
        Inputs inputs = builds.inputsOf(code);
        List<?> common = List.of(JudgeCode.KEY, code.language(), parts.get(inputs.all(), () -> of(inputs)));
        if (!(code instanceof Code.Sources sources)) {
            return CacheKey.of(common, ((Code.MainClass) code).name());
        }
        CacheKey shared = parts.get(sources.shared(), () -> ofCopies(sources.shared()));
        List<?> settings = List.of(
                "" + sources.entry(),
                sources.isOneFile(),
                Toolchains.of(code.language()).sourceFolder(sources),
                sources.constants(),
                sources.compileLimits(),
                sources.encoding());
        return CacheKey.of(
                common,
                ofCopies(sources.own()),
                ofCopies(sources.included()),
                ofCopies(sources.helpers()),
                shared,
                settings);
    }

    private CacheKey ofCopies(Map<?, Path> copies) {
        return CacheKey.of(copies.keySet(), files.of(copies.values()));
    }

    /** The inputs' files count by their content, wherever the project lies. */
    private CacheKey of(Inputs inputs) throws IOException {
        Set<Path> named = NamedFiles.in(inputs);
        List<CacheKey> installed = inputs.installed().stream()
                .map(FileStamp::of)
                .map(stamp -> new CacheKey(stamp.describe(), List.of(stamp)))
                .toList();
        return CacheKey.of(installed, inputs.commands(), named, files.of(named), files.of(inputs.files()));
    }
}
