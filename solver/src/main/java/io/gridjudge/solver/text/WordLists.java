package io.gridjudge.solver.text;

import io.gridjudge.solver.Lexicon;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Reads word lists in any known format, as text or in a zip or gzip file. */
public final class WordLists {
    /** Over twenty times the largest tournament list. */
    public static final int MAX_BYTES = 64 << 20;

    private static final int SNIFFED_BYTES = 512;
    private static final int MAX_NOTES = 10;

    private WordLists() {}

    /** Returns the bytes of a file, or of standard input if the name is a dash. */
    public static byte[] readFile(String file) throws BadInputException {
        return bounded(Text.nameOf(file), Text.firstBytes(file, MAX_BYTES + 1));
    }

    static byte[] readBounded(String name, InputStream in) throws IOException, BadInputException {
        return bounded(name, in.readNBytes(MAX_BYTES + 1));
    }

    public static byte[] bounded(String name, byte[] bytes) throws BadInputException {
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(name, "is larger than 64 MiB, the limit for a word list; name a smaller one");
        }
        return bytes;
    }

    /** Reads a list from a file's bytes, and tells {@code notes} what it left out and why. */
    public static Lexicon read(String name, byte[] bytes, ListOptions options, PrintStream notes)
            throws BadInputException {
        if (startsWith(bytes, "PK\3\4") || startsWith(bytes, "PK\5\6")) {
            Archives.Member member = Archives.unzip(name, bytes, options.entry());
            return read(name, member, options, notes);
        }
        if (options.entry() != null) {
            throw new BadInputException(name, "is not a zip file; leave out --entry");
        }
        String fileName = name.endsWith(".gz") ? name.substring(0, name.lastIndexOf('.')) : name;
        String affixes = fileName.substring(0, fileName.lastIndexOf('.') + 1) + "aff";
        boolean isHunspell = fileName.endsWith(".dic") && new File(affixes).isFile();
        return read(
                name,
                new Archives.Member(fileName, gunzipped(name, bytes), isHunspell ? readFile(affixes) : null),
                options,
                notes);
    }

    /** Takes a {@code .dic} and its {@code .aff}. */
    public static Lexicon readHunspell(
            String name, byte[] stems, byte[] affixes, ListOptions options, PrintStream notes)
            throws BadInputException {
        return read(name, new Archives.Member(name, stems, affixes), options, notes);
    }

    /** Tells whether the first line is a number, as in a Hunspell dictionary. */
    public static boolean startsWithCount(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), StandardCharsets.UTF_8)
                .matches("(?s)\uFEFF?\\s*\\d+\\s.*");
    }

    public static boolean isGzip(byte[] bytes) {
        return startsWith(bytes, "\37\213");
    }

    /** Returns the bytes as they are unless they are gzip. */
    public static byte[] gunzipped(String name, byte[] bytes) throws BadInputException {
        return isGzip(bytes) ? Archives.gunzip(name, bytes) : bytes;
    }

    private static boolean startsWith(byte[] bytes, String magic) {
        return new String(bytes, 0, Math.min(bytes.length, magic.length()), StandardCharsets.ISO_8859_1).equals(magic);
    }

    private static Lexicon read(String name, Archives.Member file, ListOptions options, PrintStream notes)
            throws BadInputException {
        Lexicon lexicon;
        try {
            lexicon = file.affixes() != null
                    ? lexiconOf(name, HunspellList.read(name, file.bytes(), file.affixes()), options, notes)
                    : readText(name, file, options, notes);
        } catch (NoClassDefFoundError e) {
            throw new BadInputException(
                    name, "is no plain list, and needs the libraries of solver-cli.jar; put that on the class path");
        }
        if (lexicon.size() == 0) {
            throw new BadInputException(
                    name,
                    "holds no words; a word list has one word a line, in letters only, and a tab before anything else");
        }
        noteSkipped(lexicon, name, notes);
        return lexicon;
    }

    private static Lexicon readText(String name, Archives.Member file, ListOptions options, PrintStream notes)
            throws BadInputException {
        Text text = options.encoding() == null
                ? Text.of(name, file.bytes())
                : Text.of(name, file.bytes(), options.encoding());
        // Either may well have a few lines that pass for words.
        String start =
                Lines.clean(text, 0, Math.min(text.bytes.length, SNIFFED_BYTES)).toLowerCase(Locale.ROOT);
        if (start.startsWith("<") || start.contains("<html")) {
            throw new BadInputException(name, "is an HTML page, not a word list; use the link to the file itself");
        }
        if (start.indexOf(0) >= 0) {
            throw new BadInputException(name, "is not text; name a word list, or a zip or gzip file of one");
        }
        Lexicon lines = readLines(text, 0, text.bytes.length, ", or name its encoding, as in --encoding windows-1252");
        // A list of nothing but words loads no further class.
        boolean isPlain = lines.skipped() == 0
                && options.column() == null
                && !options.noNames()
                && options.spelling().equals(Spelling.AS_WRITTEN)
                && !file.name().toLowerCase(Locale.ROOT).endsWith("sv");
        return isPlain
                ? lines
                : lexiconOf(
                        name,
                        ListFormats.read(text, file.name(), lines.size() >= lines.skipped(), options.column()),
                        options,
                        notes);
    }

    private static Lexicon lexiconOf(String name, Entries entries, ListOptions options, PrintStream notes) {
        if (options.noNames()) {
            entries.dropNames();
        }
        entries.notes().stream()
                .limit(MAX_NOTES)
                .forEach(note -> notes.println(BadInputException.printable(name + ": " + note)));
        return Lexicon.of(entries.all().stream().map(options.spelling()::of).toList());
    }

    /** Reads one word a line. */
    static Lexicon readLines(Text text, int from, int to, String otherRemedy) throws BadInputException {
        Lexicon lexicon = Lexicon.ofUtf8Lines(text.bytes, from, to);
        if (lexicon.skipped() > 0) {
            // Words in a legacy encoding would look like entries to skip, and the result would be quietly wrong.
            ByteBuffer bytes = ByteBuffer.wrap(text.bytes, from, to - from);
            CharBuffer chars = CharBuffer.allocate(to - from);
            if (StandardCharsets.UTF_8.newDecoder().decode(bytes, chars, true).isError()) {
                throw text.errorAt(bytes.position(), "this line is not UTF-8; save the file as UTF-8" + otherRemedy);
            }
        }
        return lexicon;
    }

    static String entryCount(long count) {
        return count == 1 ? "1 entry" : count + " entries";
    }

    static void noteSkipped(Lexicon lexicon, String name, PrintStream notes) {
        if (lexicon.skipped() > 0) {
            String entries = entryCount(lexicon.skipped());
            notes.println(BadInputException.printable(name) + ": skipped " + entries + " that no board can hold");
        }
    }
}
