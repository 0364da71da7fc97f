package io.gridjudge.judge.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells out what a terminal would hide or obey, and what XML cannot hold. */
public final class ControlChars {
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Cn}\\p{Z}&&[^ ]]");

    /** Returns the text on one line. */
    public static String escape(String text) {
        return INVISIBLE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(spell(found.group())));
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
            shown.append(escape(chars.flip().toString()));
            if (result.isError()) {
                shown.append("\\x%02X".formatted(in.get()));
            }
        }
        return shown.toString();
    }

    private static String spell(String character) {
        int c = character.codePointAt(0);
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> (c < 0x80 ? "\\x%02X" : "\\u%04X").formatted(c);
        };
    }
}
