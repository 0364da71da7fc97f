package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Takes the word list out of a zip or gzip file. */
final class Archives {
    private static final Pattern CLUTTER = Pattern.compile("(.*/)?(__MACOSX/.*|\\.[^/]*)");
    private static final Pattern CONTEST_LIST = Pattern.compile("(?i)(.*[/\\\\])?dict\\.txt");
    private static final Pattern NOTES =
            Pattern.compile("(?i)(.*[/\\\\])?(readme|licen[cs]e|copying|notice|authors|credits)[^/]*");
    private static final int SAMPLE_BYTES = 4096;
    private static final int MOST_LISTED = 30;

    /** A file from a zip, and the affixes beside it if it is Hunspell's. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Member(String name, byte[] bytes, byte @Nullable [] affixes) {}

    private Archives() {}

    static byte[] gunzip(String name, byte[] packed) throws BadInputException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return WordLists.readBounded(name, in);
        } catch (IOException e) {
            throw damaged(name, "gzip", e);
        }
    }

    static Member unzip(String name, byte[] packed, @Nullable String wanted) throws BadInputException {
        Path copy = null;
        try {
            // Only ZipFile reads the directory at the end, which tells a whole archive from a cut one.
            copy = Files.write(Files.createTempFile("gridjudge-", ".zip"), packed);
            // This charset, for names not marked as UTF-8, never refuses one.
            try (ZipFile zip = new ZipFile(copy.toFile(), StandardCharsets.ISO_8859_1)) {
                ZipEntry entry = choose(name, zip, wanted);
                ZipEntry affixes = affixesOf(zip, entry);
                return new Member(
                        entry.getName(), read(name, zip, entry), affixes == null ? null : read(name, zip, affixes));
            }
        } catch (IOException e) {
            throw damaged(name, "zip", e);
        } finally {
            if (copy != null) {
                copy.toFile().delete();
            }
        }
    }

    private static ZipEntry choose(String name, ZipFile zip, @Nullable String wanted)
            throws IOException, BadInputException {
        List<ZipEntry> files = new ArrayList<>(Collections.list(zip.entries()));
        files.removeIf(
                entry -> entry.isDirectory() || CLUTTER.matcher(entry.getName()).matches());
        if (files.isEmpty()) {
            throw new BadInputException(name, "is an empty archive; name one that holds a word list");
        }
        List<ZipEntry> chosen = wanted == null ? likely(zip, files) : named(files, wanted);
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        throw new BadInputException(
                name,
                (wanted == null ? "it is unclear which file is the word list" : "no single file is named " + wanted)
                        + "; name one with --entry: "
                        + files.stream()
                                .limit(MOST_LISTED)
                                .map(Archives::nameOf)
                                .collect(Collectors.joining(", "))
                        + (files.size() > MOST_LISTED ? ", ..." : ""));
    }

    private static @Nullable ZipEntry affixesOf(ZipFile zip, ZipEntry entry) {
        return entry.getName().endsWith(".dic") ? zip.getEntry(entry.getName().replaceFirst("dic$", "aff")) : null;
    }

    /** The zip tools of macOS and Linux write names in UTF-8 without marking them so. */
    private static String nameOf(ZipEntry entry) {
        String name = entry.getName();
        String decoded = new String(name.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        return LineText.composed(decoded.contains("\uFFFD") || decoded.contains("?") ? name : decoded);
    }

    private static List<ZipEntry> named(List<ZipEntry> files, String wanted) {
        List<ZipEntry> exact =
                files.stream().filter(entry -> entry.getName().equals(wanted)).toList();
        return exact.isEmpty()
                ? files.stream()
                        .filter(entry -> ("/" + nameOf(entry)).endsWith("/" + LineText.composed(wanted)))
                        .toList()
                : exact;
    }

    private static List<ZipEntry> likely(ZipFile zip, List<ZipEntry> files) throws IOException {
        List<ZipEntry> lists = new ArrayList<>(files.stream()
                .filter(entry -> CONTEST_LIST.matcher(entry.getName()).matches())
                .toList());
        if (files.size() == 1 || !lists.isEmpty()) {
            return files.size() == 1 ? files : lists;
        }
        List<ZipEntry> hunspell = new ArrayList<>();
        List<ZipEntry> structured = new ArrayList<>();
        for (ZipEntry entry : files) {
            if (NOTES.matcher(entry.getName()).matches()) {
                continue;
            }
            Text start = start(zip, entry);
            if (affixesOf(zip, entry) != null) {
                hunspell.add(entry);
            } else if (isPlainList(start) || entry.getName().matches("(?is).*\\.[ct]sv")) {
                lists.add(entry);
            } else if (ListFormats.isStructured(start.content())) {
                structured.add(entry);
            }
        }
        // The files that come with a list, such as a manifest or affix rules, may look like JSON or a table.
        return !hunspell.isEmpty() ? hunspell : !lists.isEmpty() ? lists : structured;
    }

    private static Text start(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return Text.of(entry.getName(), in.readNBytes(SAMPLE_BYTES));
        }
    }

    /** Most lines must be single words. A list such as Debian's has an apostrophe in every third. */
    private static boolean isPlainList(Text start) {
        Lines lines = new Lines(start, 0);
        int balance = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            balance += line.matches("[\\p{L}\\p{M}'-]+") ? 1 : -3;
        }
        return balance > 0;
    }

    private static byte[] read(String name, ZipFile zip, ZipEntry entry) throws IOException, BadInputException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = WordLists.readBounded(name, in);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return bytes;
        }
    }

    private static BadInputException damaged(String name, String kind, IOException cause) {
        String detail = cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")";
        return new BadInputException(name, "is a damaged or cut-off " + kind + " file" + detail + "; fetch it again");
    }
}
