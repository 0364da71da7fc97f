package io.gridjudge.solver.cli;

import io.gridjudge.solver.Lexicon;
import io.gridjudge.solver.download.Downloader;
import io.gridjudge.solver.download.Sha256;
import io.gridjudge.solver.text.BadInputException;
import io.gridjudge.solver.text.ListOptions;
import io.gridjudge.solver.text.Spelling;
import io.gridjudge.solver.text.WordLists;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a command gets its words, and how they are spelt. */
final class DictionaryOptions {
    private static final int PATIENCE_SECONDS = 30;

    final @Nullable String source;
    private final @Nullable Sha256 pin;
    private final ListOptions options;

    DictionaryOptions(Arguments given) {
        source = given.text(Flag.DICTIONARY);
        for (Flag flag : EnumSet.range(Flag.ENTRY, Flag.COLUMN)) {
            if (source == null && given.has(flag)) {
                throw new BadUsageException(flag + " needs a " + Flag.DICTIONARY);
            }
        }
        try {
            pin = given.has(Flag.SHA256) ? new Sha256(given.text(Flag.SHA256, "")) : null;
            options = new ListOptions(
                    given.text(Flag.ENTRY),
                    ListOptions.encodingNamed(given.text(Flag.ENCODING)),
                    given.text(Flag.COLUMN),
                    Spelling.of(given.text(Flag.LANGUAGE), given.has(Flag.FOLD_ACCENTS)),
                    given.has(Flag.NO_NAMES));
        } catch (IllegalArgumentException e) {
            throw new BadUsageException(e.getMessage());
        }
    }

    Spelling spelling() {
        return options.spelling();
    }

    Lexicon read() throws BadInputException {
        if (source == null) {
            return Lexicon.bundled();
        } else if (source.contains("://") && source.matches("(?s)\\p{Alpha}{2,}://.*")) {
            return download(source);
        }
        byte[] bytes = WordLists.readFile(source);
        if (pin != null) {
            pin.check(source, bytes);
        }
        return WordLists.read(source, bytes, options, System.err);
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private Lexicon download(String url) throws BadInputException {
        String base = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path cache = (base.isEmpty() ? Path.of(home, ".cache") : Path.of(base)).resolve("gridjudge");
        Downloader downloader = new Downloader(
                cache, Duration.ofSeconds(PATIENCE_SECONDS), System.err, System.console() != null, System.getenv());
        String affixes = url.replaceFirst("\\.dic(?=$|\\?)", ".aff");
        return downloader.read(
                url,
                pin,
                (name, bytes) -> !affixes.equals(url) && WordLists.startsWithCount(bytes)
                        ? downloader.read(
                                affixes,
                                null,
                                (same, rules) -> WordLists.readHunspell(name, bytes, rules, options, System.err))
                        : WordLists.read(name, bytes, options, System.err));
    }
}
