package io.gridjudge.judge.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** Spells out what a terminal would hide or obey, and what XML cannot hold. */
public final class ControlChars {
    private ControlChars() {}

    /** Returns the text on one line. */
    public static String escape(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> append(shown, c));
        return shown.toString();
    }

    /** Keeps line ends, and turns tabs into spaces: for messages from compilers and stack traces. */
    public static String escapeLines(String text) {
        return text.lines().map(line -> escape(line.replace("\t", "    "))).collect(Collectors.joining("\n"));
    }

    /** Returns the bytes on one line, read as UTF-8; those that are not appear as {@code \xFF}. */
    public static String escapeBytes(byte[] bytes) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        StringBuilder shown = new StringBuilder();
        while (in.hasRemaining()) {
            CoderResult result = decoder.decode(in, chars.clear(), true);
            shown.append(escape(chars.flip().toString().replace("\\", "\\\\")));
            if (result.isError()) {
                shown.append("\\x%02X".formatted(in.get()));
            }
        }
        return shown.toString();
    }

    private static void append(StringBuilder shown, int c) {
        switch (c) {
            case '\n' -> shown.append("\\n");
            case '\r' -> shown.append("\\r");
            case '\t' -> shown.append("\\t");
            default -> {
                if (isVisible(c)) {
                    shown.appendCodePoint(c);
                } else {
                    shown.append((c < 0x80 ? "\\x%02X" : "\\u%04X").formatted(c));
                }
            }
        }
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }
}
