package io.gridjudge.solver.cli;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.download.Downloader;
import io.gridjudge.solver.download.Sha256;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.WordLists;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where a command gets its words. */
final class DictionaryOptions {
    static final String DICTIONARY = "--dictionary";

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = DICTIONARY,
            paramLabel = "SOURCE",
            description = "A list of one word a line: a text, zip or gzip file, or an https, http or ftp URL of one."
                    + " Default: the bundled list.")
    @Nullable
    String source;

    @Option(names = "--entry", paramLabel = "NAME", description = "The file to take from a zip that has several.")
    @Nullable
    String entry;

    @Option(
            names = "--sha256",
            paramLabel = "HEX",
            description = "The checksum that SOURCE must have, before unpacking.")
    @Nullable
    Sha256 pin;

    Lexicon read() throws BadInputException {
        if (source == null) {
            if (entry != null || pin != null) {
                throw new ParameterException(spec.commandLine(), "--entry and --sha256 need a --dictionary");
            }
            return Lexicon.bundled();
        }
        if (source.contains("://") && source.matches("(?s)\\p{Alpha}{2,}://.*")) {
            return new Downloader(cache(), PATIENCE, System.err, hasTerminal()).read(source, pin, this::unpack);
        }
        byte[] bytes = WordLists.readFile(source);
        if (pin != null) {
            pin.check(source, bytes);
        }
        return unpack(source, bytes);
    }

    private Lexicon unpack(String name, byte[] bytes) throws BadInputException {
        return WordLists.unpack(name, bytes, entry, System.err);
    }

    private static Path cache() {
        String base = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return (base.isEmpty() ? Path.of(home, ".cache") : Path.of(base)).resolve("gridjudge");
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean hasTerminal() {
        return System.console() != null;
    }
}
