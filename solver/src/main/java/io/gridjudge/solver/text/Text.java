package io.gridjudge.solver.text;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A whole input as UTF-8, however it was saved, with the name that messages call it by. */
public final class Text {
    /** A hundred times the largest contest input. */
    private static final int MAX_BYTES = 256 << 20;

    final String name;
    final byte[] bytes;

    private Text(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Reads a file, or standard input if the name is a dash. */
    public static Text read(String file) throws BadInputException {
        byte[] bytes = firstBytes(file, MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(nameOf(file), "is larger than the limit of 256 MiB; split it");
        }
        return of(nameOf(file), bytes);
    }

    static byte[] firstBytes(String file, int most) throws BadInputException {
        try (InputStream in = open(file)) {
            // What is known to come is read in place, which spares the largest contest input a twentieth of its memory.
            byte[] known = new byte[Math.min(in.available(), most)];
            int length = in.readNBytes(known, 0, known.length);
            // A FileInputStream that is read whole asks for its position, which a pipe does not have.
            byte[] rest = new BufferedInputStream(in).readNBytes(most - length);
            return length == known.length && rest.length == 0
                    ? known
                    : ByteBuffer.allocate(length + rest.length)
                            .put(known, 0, length)
                            .put(rest)
                            .array();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    static String nameOf(String file) {
        return file.equals("-") ? "standard input" : file;
    }

    static InputStream open(String file) throws BadInputException {
        try {
            return file.equals("-") ? System.in : new FileInputStream(file);
        } catch (IOException e) {
            File path = new File(file);
            String cause = path.isDirectory() ? "is a folder" : path.exists() ? "cannot be read" : "does not exist";
            throw new BadInputException(file, cause + "; name a readable file");
        }
    }

    static BadInputException unreadable(String name, IOException cause) {
        return new BadInputException(name, "cannot be read: " + cause.getMessage());
    }

    public static Text of(String name, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        return charset.equals(StandardCharsets.UTF_8) ? new Text(name, bytes) : of(name, new String(bytes, charset));
    }

    /** Reads bytes in an encoding that the user named. */
    static Text of(String name, byte[] bytes, Charset encoding) throws BadInputException {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return of(name, encoding.newDecoder().decode(in).toString());
        } catch (CharacterCodingException e) {
            Text before = of(name, new String(bytes, 0, in.position(), encoding));
            throw before.errorAt(
                    before.bytes.length, "this line is not " + encoding.name() + "; correct " + ListOptions.ENCODING);
        }
    }

    private static Text of(String name, String content) {
        return new Text(name, content.getBytes(StandardCharsets.UTF_8));
    }

    /** Tells UTF-16 from UTF-8 by the first two bytes. */
    static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    String content() {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    boolean isLineEnd(int offset) {
        return bytes[offset] == '\n' || bytes[offset] == '\r';
    }

    /** Lines are counted only when something is wrong, which keeps good input fast. */
    BadInputException errorAt(int offset, String cause) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            if (bytes[i] == '\n' || (bytes[i] == '\r' && (i + 1 == bytes.length || bytes[i + 1] != '\n'))) {
                line++;
            }
        }
        return new BadInputException(name, line, cause);
    }
}
