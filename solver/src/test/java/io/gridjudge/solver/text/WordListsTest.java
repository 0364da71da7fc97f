package io.gridjudge.solver.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class WordListsTest {
    static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static String firstWord(byte[] bytes, String entry) throws BadInputException {
        return WordLists.read("list", bytes, new ListOptions(entry, null, null, Spelling.AS_WRITTEN, false), System.err)
                .word(0);
    }

    private static void assertRefused(byte[] bytes, String entry, String cause) {
        assertThatThrownBy(() -> firstWord(bytes, entry))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theListIsFoundInAnArchive() throws Exception {
        assertThat(firstWord(gzip("cat\n"), null)).isEqualTo("CAT");
        assertThat(firstWord(zip("a.txt", "ant", "data/DICT.TXT", "cat"), null)).isEqualTo("CAT");
        assertThat(firstWord(zip("README", "hello", "1.in", "A B C", "__MACOSX/._w", "x", "w", "cat\ndog"), null))
                .isEqualTo("CAT");
        assertThat(firstWord(zip("dict.txt", "ant", "more/b.txt", "cat"), "b.txt"))
                .isEqualTo("CAT");
    }

    @Test
    void aNameBeyondAsciiIsFoundHoweverTheArchiveWritesIt() throws Exception {
        assertThat(firstWord(zip("wo\u0308rter.txt", "ant", "wörter.txt", "cat"), "wörter.txt"))
                .isEqualTo("CAT");
        for (String written : List.of("wörter.txt", "wo\u0308rter.txt")) {
            assertThat(firstWord(zip("a.txt", "ant", written, "cat"), "wörter.txt"))
                    .isEqualTo("CAT");
            ByteArrayOutputStream unmarked = new ByteArrayOutputStream();
            try (ZipOutputStream zip = new ZipOutputStream(unmarked, ISO_8859_1)) {
                zip.putNextEntry(new ZipEntry(new String(written.getBytes(UTF_8), ISO_8859_1)));
                zip.write("cat".getBytes(UTF_8));
            }
            assertThat(firstWord(unmarked.toByteArray(), "wörter.txt")).isEqualTo("CAT");
            assertRefused(unmarked.toByteArray(), "b.txt", "--entry: wörter.txt");
        }
    }

    @Test
    void anUnclearArchiveListsItsFiles() throws IOException {
        assertRefused(zip("a.txt", "ant", "b.txt", "bee"), null, "name one with --entry: a.txt, b.txt");
        assertRefused(zip("a.txt", "ant"), "c.txt", "no single file is named c.txt");
        assertRefused(zip(), null, "empty archive");
    }

    @Test
    void aCutOffArchiveIsRefused() throws IOException {
        for (byte[] whole : new byte[][] {zip("dict.txt", "cat\ndog\n"), gzip("cat\ndog\n")}) {
            assertRefused(Arrays.copyOf(whole, whole.length - 5), null, "damaged or cut-off");
        }
    }

    @Test
    void aSmallArchiveOfAHugeListIsRefused() throws IOException {
        String huge = "a\n".repeat(33 << 20);
        assertRefused(gzip(huge), null, "larger than 64 MiB");
        assertRefused(zip("dict.txt", huge), null, "larger than 64 MiB");
    }

    @Test
    void whatIsNoListIsRefusedThoughItHoldsWords() {
        assertRefused("\n<!DOCTYPE html>\nLogin\n".getBytes(UTF_8), null, "HTML page");
        assertRefused("dict.txt\0\0\0ustar\ncat\n".getBytes(UTF_8), null, "not text");
    }
}
