package io.gridjudge.judge.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decodes small files, such as sources and YAML, in whatever encoding an editor saved them. */
public final class SavedText {
    public static final int MAX_BYTES = 16 << 20;
    private static final String CP949 = "x-windows-949";

    /** Reads UTF-16 or UTF-8, with or without a byte order mark; failing those CP949, and last Windows-1252. */
    public static String read(Path file) throws IOException {
        return read(file, MAX_BYTES);
    }

    public static String read(Path file, int maxBytes) throws IOException {
        // A device or a pipe may never end.
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new UnusableException(file, "is no regular file");
        }
        if (Files.size(file) > maxBytes) {
            throw new UnusableException(
                    file,
                    "has " + Quantities.bytes(Files.size(file)) + ", and the limit is "
                            + Quantities.memoryLimit(maxBytes / 1024));
        }
        byte[] bytes = Files.readAllBytes(file);
        String text = utf16(bytes)
                .map(charset -> new String(bytes, charset))
                .orElseGet(() -> eightBit(bytes, "windows-1252"));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Reads a file that names its encoding. Valid UTF-8 wins, since editors convert a file and leave the name. */
    public static String readAs(Path file, String encoding) throws IOException {
        String guessed = read(file);
        byte[] bytes = Files.readAllBytes(file);
        // Java's cp949 is IBM's, and not that of Windows.
        boolean applies = !encoding.contains("949")
                && Character.isLetterOrDigit(encoding.charAt(0))
                && Charset.isSupported(encoding)
                && strictly(bytes, "UTF-8").isEmpty();
        return applies ? strictly(bytes, encoding).orElse(guessed) : guessed;
    }

    /** Reads the name of a zip's entry, which Windows writes in the code page of DOS. */
    public static String zipName(byte[] bytes) {
        return eightBit(bytes, "IBM437");
    }

    private static String eightBit(byte[] bytes, String lastResort) {
        return strictly(bytes, "UTF-8")
                .or(() -> Charset.isSupported(CP949) ? strictly(bytes, CP949) : Optional.empty())
                .orElseGet(() -> new String(bytes, Charset.forName(lastResort)));
    }

    /** Returns nothing if the bytes are not text in this encoding. */
    public static Optional<String> strictly(byte[] bytes, String charset) {
        try {
            CharsetDecoder decoder = Charset.forName(charset).newDecoder();
            return Optional.of(decoder.decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** Recognises UTF-16 from the start of a file: by its mark, or by ASCII text with a zero beside every byte. */
    static Optional<Charset> utf16(byte[] start) {
        if (startsWith(start, 0xFF, 0xFE) || isWideAscii(start, 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if (startsWith(start, 0xFE, 0xFF) || isWideAscii(start, 1)) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return Optional.empty();
    }

    static boolean hasUtf16Mark(byte[] start) {
        return startsWith(start, 0xFF, 0xFE) || startsWith(start, 0xFE, 0xFF);
    }

    static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> bytes[i] == (byte) prefix[i]);
    }

    private static boolean isWideAscii(byte[] bytes, int low) {
        for (int i = 0; i + 1 < Math.min(bytes.length, 16); i += 2) {
            if (bytes[i + 1 - low] != 0 || (bytes[i + low] < ' ' && !Character.isWhitespace(bytes[i + low]))) {
                return false;
            }
        }
        return bytes.length >= 2 && bytes.length % 2 == 0;
    }

    /** A file that is not read, because it cannot be the text that is wanted. */
    public static final class UnusableException extends FileSystemException {
        private UnusableException(Path file, String reason) {
            super(file.toString(), null, reason);
        }
    }
}
