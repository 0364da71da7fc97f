package io.gridjudge.judge.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/** Decodes small files, such as sources and YAML: as their byte order mark says, or else as UTF-8. Nothing is guessed. */
public final class SavedText {
    public static final int MAX_BYTES = 16 << 20;

    /** Stands for bytes that the encoding does not have. Unicode keeps it from ever being a character. */
    public static final char UNDECODABLE = '\uFFFF';

    private SavedText() {}

    public static String read(Path file) throws IOException {
        return read(file, MAX_BYTES);
    }

    /** Refuses a file with bytes that cannot be decoded. */
    public static String read(Path file, int maxBytes) throws IOException {
        String text = decode(file, UTF_8, maxBytes);
        int line = firstUndecodableLine(text);
        if (line > 0) {
            throw new UnusableException(file, line, "this line is not UTF-8", "save the file as UTF-8");
        }
        return text;
    }

    /** For a text that is only searched. */
    public static String readLeniently(Path file) throws IOException {
        return decode(file, UTF_8, MAX_BYTES);
    }

    /** Takes the encoding of a file without a mark. The text may hold {@link #UNDECODABLE}. */
    public static String decode(Path file, Charset encoding, int maxBytes) throws IOException {
        String remedy = "check that it is the right file";
        // A device or a pipe may never end.
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new UnusableException(file, 0, "is no regular file", remedy);
        }
        if (Files.size(file) > maxBytes) {
            throw new UnusableException(
                    file,
                    0,
                    "has " + Quantities.bytes(Files.size(file)) + ", and the limit is "
                            + Quantities.memoryLimit(maxBytes / 1024),
                    remedy);
        }
        try (BOMInputStream in = open(file)) {
            CharsetDecoder decoder = (in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding)
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith("" + UNDECODABLE);
            return IOUtils.toString(new InputStreamReader(in, decoder));
        }
    }

    /** The stream starts after the byte order mark. */
    static BOMInputStream open(Path file) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(new BufferedInputStream(Files.newInputStream(file)))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    /** Returns 0 if there is none. Without a mark, UTF-16 reads as UTF-8 with zeros between its letters, so a zero counts too. */
    public static int firstUndecodableLine(String text) {
        int index = StringUtils.indexOfAny(text, UNDECODABLE, '\0');
        return index < 0 ? 0 : (int) text.substring(0, index + 1).lines().count();
    }

    public static Optional<String> ifUtf8(byte[] bytes) {
        try {
            return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** Takes the names of Java and of Python. "cp949" and its like are the code pages of Windows, where Java means IBM's. */
    public static Optional<Charset> encodingNamed(String name) {
        return Stream.of(
                        name.replaceFirst("(?i)^cp-?", "windows-"),
                        name,
                        name.replace('_', '-'),
                        name.replaceAll("[-_]", ""))
                .filter(spelling -> spelling.matches("\\p{Alnum}[\\w.:-]*") && Charset.isSupported(spelling))
                .findFirst()
                .map(Charset::forName);
    }

    /** A file that is not read, because it cannot be the text that is wanted. Line 0 is the whole file. */
    public static final class UnusableException extends FileSystemException {
        public final int line;
        public final String remedy;

        private UnusableException(Path file, int line, String reason, String remedy) {
            super(file.toString(), null, reason);
            this.line = line;
            this.remedy = remedy;
        }
    }
}
