package io.gridjudge.judge.text;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/** Undoes what editors do to test data. It streams, so a file may be of any size. */
public final class CleanText {
    private static final int BUFFER = 8192;

    /** Returns how the file differs from a clean one, in words that follow "has"; nothing if it is clean. */
    public static List<String> flaws(Path file) throws IOException {
        List<String> flaws = new ArrayList<>();
        try (BOMInputStream in = SavedText.open(file)) {
            if (wideEncodingOf(in).isPresent()) {
                return List.of(in.getBOMCharsetName().replaceFirst("[LB]E$", "") + " encoding");
            }
            if (in.hasBOM()) {
                flaws.add("a byte order mark");
            }
            byte[] bytes = new byte[BUFFER];
            byte last = '\n';
            boolean returns = false;
            for (int count; (count = in.read(bytes)) > 0; ) {
                for (int i = 0; i < count; i++) {
                    returns |= bytes[i] == '\r';
                }
                last = bytes[count - 1];
            }
            if (returns) {
                flaws.add("CRLF or CR line ends");
            }
            if (last != '\n' && last != '\r') {
                flaws.add("no last line end");
            }
        }
        return flaws;
    }

    /** Writes the file without its flaws. Unless its mark says UTF-16 or UTF-32, its other bytes stay as they are. */
    public static void copy(Path from, Path to) throws IOException {
        try (BOMInputStream in = SavedText.open(from)) {
            Optional<Charset> wide = wideEncodingOf(in);
            Charset bytewise = StandardCharsets.ISO_8859_1;
            try (Writer out = Files.newBufferedWriter(to, wide.isPresent() ? StandardCharsets.UTF_8 : bytewise)) {
                copyLines(new InputStreamReader(in, wide.orElse(bytewise)), out);
            }
        }
    }

    /** Writes the file without white space at the end of a line, and without its last line ends. The two may be one file. */
    public static Path trim(Path from, Path to) throws IOException {
        Stream<String> lines =
                Stream.of(Files.readString(from, StandardCharsets.ISO_8859_1).split("\n", -1));
        String text = lines.map(line -> StringUtils.stripEnd(line, " \t\r")).collect(Collectors.joining("\n"));
        to.toFile().setWritable(true);
        return Files.writeString(to, StringUtils.stripEnd(text, "\n"), StandardCharsets.ISO_8859_1);
    }

    private static void copyLines(Reader in, Writer out) throws IOException {
        char[] chars = new char[BUFFER];
        boolean endsALine = true;
        long returns = 0;
        for (int count; (count = in.read(chars)) >= 0; ) {
            int start = 0;
            for (int i = 0; i < count; i++) {
                // Each conversion for Windows adds a CR before the LF. Without an LF, each CR is a line end.
                for (returns = chars[i] == '\n' ? 0 : returns; returns > 0 && chars[i] != '\r'; returns--) {
                    out.write('\n');
                }
                if (chars[i] == '\r') {
                    out.write(chars, start, i - start);
                    start = i + 1;
                    returns++;
                }
                endsALine = chars[i] == '\n';
            }
            out.write(chars, start, count - start);
        }
        for (returns = Math.max(returns, endsALine ? 0 : 1); returns > 0; returns--) {
            out.write('\n');
        }
    }

    private static Optional<Charset> wideEncodingOf(BOMInputStream in) throws IOException {
        return Optional.ofNullable(in.getBOMCharsetName())
                .map(Charset::forName)
                .filter(marked -> !marked.equals(StandardCharsets.UTF_8));
    }
}
