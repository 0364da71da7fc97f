package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ChecksumInputStream;

/** Unpacks a zip file, so that neither an entry nor a link leads out of the folder. */
final class ZipArchive {
    private static final int MAX_LINK_BYTES = 4096;
    private static final int EXECUTABLE = 0b001_000_000;
    // The library knows more, but needs further libraries for them.
    private static final Set<ZipMethod> METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    private final Path file;
    private final Path folder;
    private final ImportLimits limits;
    private final Map<Path, String> links = new LinkedHashMap<>();

    private ZipArchive(Path file, Path folder) {
        this.file = file;
        this.folder = folder;
        limits = new ImportLimits(file);
    }

    /** The folder must not exist. After a failure it is the caller's to remove. */
    static void unpack(Path file, Path folder) throws IOException {
        ZipArchive archive = new ZipArchive(file, Files.createDirectory(folder).toRealPath());
        try (ZipFile zip = archive.open()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
            // The stated sizes refuse most zips before anything is written. They may be false, so the bytes are counted
            // too.
            ImportLimits stated = new ImportLimits(file);
            entries.forEach(entry -> stated.count(1, entry.getSize()));
            for (ZipArchiveEntry entry : entries) {
                archive.unpack(zip, entry);
            }
        }
        archive.makeLinks();
    }

    private ZipFile open() {
        try {
            return ZipFile.builder().setPath(file).get();
        } catch (IOException e) {
            throw new JudgeException(
                    file + " is not a whole zip file", "fetch it again, or name a folder, .json or .md");
        }
    }

    private void unpack(ZipFile zip, ZipArchiveEntry entry) {
        String given =
                entry.getNameSource() == ZipArchiveEntry.NameSource.NAME ? nameIn(entry.getRawName()) : entry.getName();
        String name = given.replace('\\', '/');
        if (name.matches("(?s)/.*|[a-zA-Z]:.*|(.*/)?\\.\\.(/.*)?")) {
            throw fault("the entry " + given + " points outside the folder", "use a zip without it");
        }
        if (SourceTree.isLitter(name)) {
            return;
        }
        if (entry.getGeneralPurposeBit().usesEncryption()
                || !METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw fault(name + " is encrypted, or packed in an unusual way", "unpack it yourself, and name the folder");
        }
        Path target = folder.resolve(name).normalize();
        try (InputStream content = checked(zip, entry)) {
            write(entry, content, target, name.endsWith("/"));
        } catch (FileAlreadyExistsException e) {
            throw clash(name);
        } catch (IOException e) {
            throw fault(
                    "cannot unpack " + name + " (" + e.getMessage() + ")",
                    "check that the zip is whole, and the free space");
        }
    }

    /** Windows may have written it in a code page that the zip does not name. */
    private String nameIn(byte[] bytes) {
        return SavedText.ifUtf8(bytes)
                .orElseThrow(() -> fault(
                        "the name " + ControlChars.escapeBytes(bytes) + " is not UTF-8",
                        "unpack the zip yourself, and name the folder"));
    }

    private static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        ChecksumInputStream.Builder stream = ChecksumInputStream.builder().setInputStream(zip.getInputStream(entry));
        stream.setChecksum(new CRC32()).setExpectedChecksumValue(entry.getCrc());
        return stream.setCountThreshold(-1).get();
    }

    private void write(ZipArchiveEntry entry, InputStream content, Path target, boolean isFolder) throws IOException {
        Files.createDirectories(isFolder ? target : target.resolveSibling(""));
        if (isFolder) {
            return;
        }
        if (entry.isUnixSymlink() && entry.getSize() > 0) {
            links.put(target, nameIn(content.readNBytes(MAX_LINK_BYTES)));
        } else {
            limits.copy(content, target);
            target.toFile().setExecutable((entry.getUnixMode() & EXECUTABLE) != 0);
        }
    }

    /** Links come last, when every folder exists, so that nothing is ever written through one. */
    private void makeLinks() throws IOException {
        for (Map.Entry<Path, String> link : links.entrySet()) {
            requireInside(
                    link.getKey(), link.getKey().resolveSibling(link.getValue()).normalize());
            if (Files.exists(link.getKey(), LinkOption.NOFOLLOW_LINKS)) {
                throw clash("" + folder.relativize(link.getKey()));
            }
            Files.createSymbolicLink(link.getKey(), Path.of(link.getValue()));
        }
        // One link can take another out, although the text of each stays inside.
        for (Path link : links.keySet()) {
            if (Files.exists(link)) {
                requireInside(link, link.toRealPath());
            }
        }
    }

    private void requireInside(Path link, Path target) {
        if (!target.startsWith(folder)) {
            throw fault(
                    "the link " + folder.relativize(link) + " points outside the folder",
                    "pack the file itself in its place");
        }
    }

    private JudgeException clash(String name) {
        return fault("the entry " + name + " clashes with another", "use a zip that has each name once");
    }

    private JudgeException fault(String message, String remedy) {
        return new JudgeException(message, remedy).at(file);
    }
}
