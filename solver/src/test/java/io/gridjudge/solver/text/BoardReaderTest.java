package io.gridjudge.solver.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gridjudge.solver.Board;
import io.gridjudge.solver.Lexicon;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardReaderTest {
    private static final PrintStream NO_NOTES = new PrintStream(OutputStream.nullOutputStream());

    private static final TileSpelling TILES = new TileSpelling(Spelling.AS_WRITTEN, Lexicon.of(List.of()), NO_NOTES);

    private static BoardReader reader(byte[] bytes, boolean qIsQu) throws BadInputException {
        return new BoardReader("in", new ByteArrayInputStream(bytes), qIsQu, TILES, NO_NOTES);
    }

    private static List<String> all(byte[] bytes) throws BadInputException {
        BoardReader reader = reader(bytes, true);
        List<String> boards = new ArrayList<>();
        for (Board board = reader.next(); board != null; board = reader.next()) {
            boards.add(board.toString());
        }
        return boards;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abc\\ndef                          | ABC/DEF
            \\n a b c \\r\\n\\r\\nd,e\\tf\\r\\n | ABC/DEF
            2 3\\nA B C\\nD E F\\n              | ABC/DEF
            2x3\\nabcdef                       | ABC/DEF
            a b c / d e f                      | ABC/DEF
            abcd                               | AB/CD
            abcd/                              | ABCD
            abc,\\ndef,\\n,,,                 | ABC/DEF
            [ing] [the]/                       | [ING][THE]
            a\\rb\\rc\\rd                       | A/B/C/D
            Qu.\\n[th]q                        | [QU]./[TH]Q
            Qu .\\n[th] ing                    | [QU]./[TH][ING]
            "a","Qu"\\n"c","d"                 | A[QU]/CD
            "abc"\\n"def"                      | ABC/DEF
            [["a", "b", "c"], ["d", "\\\\u00f1", "."]] | ABC/DÑ.
            [\\n  [\\n "a",\\n "b"\\n ],\\n  ["c","th"]\\n] | AB/C[TH]
            ["abc", "def"]                     | ABC/DEF
            ['a', 'b', 'c', 'd']               | AB/CD
            3\\nabc\\ndef\\nghi                  | ABC/DEF/GHI
            2\\nabcd                           | AB/CD
            abc Qu.e ghi                       | ABC/[QU].E/GHI
            abc, def                           | ABC/DEF
            \\t\\t\\n\\ta\\tb\\n\\tc\\td\\n\\t\\t   | AB/CD
            ing the\\na b                      | [ING][THE]/AB
            qu/ñ한                             | QU/Ñ한
            """)
    void oneBoardIsReadHoweverItIsWritten(String text, String board) throws BadInputException {
        for (byte[] saved : List.of(
                ("\uFEFF" + text.translateEscapes()).getBytes(UTF_8),
                text.translateEscapes().getBytes(UTF_16))) {
            assertThat(reader(saved, false).only()).hasToString(board);
        }
        Board parsed = Board.parse(text.translateEscapes());
        assertThat(parsed).hasToString(board).isEqualTo(Board.of(board));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                       | in: is empty
            abc\\r\\n\\r\\nde         | in:3: the first row, "abc", is longer than "de"
            a\\t\\tb\\nc\\t\\td           | in:1: the row "a,,b" has an empty cell
            \\ta\\tb\\nc\\td\\t           | in:2: the row "c
            a,b\\n,\\nc,d               | in:3: the row "c,d" or the one above has an empty cell
            2\\na\\tb\\n\\t\\nc\\td         | in:4: the row "c
            abc\\nd3f                | in:2: '3' in "d3f" is not a letter
            abcdefghijklmno          | in:1: 15 tiles make no square
            a,,c\\nd,,f              | in:1: the row "a,,c" has an empty cell
            ,b\\n,d                  | in:1: the row ",b" has an empty cell
            abcd efgh\\nijkl mnop   | in:2: these look like rows
            abcd efg hijk            | in:1: the first row, "abcd", is longer than "efg"
            [["a","b"],\\n["c"]]     | in:2: the first row, "a,b", is longer than "c"
            [["a","b"],\\n["c","d"]  | in:2: the board's array is not closed
            3\\nabc                  | in:2: the board ends after 1 of its 3 rows
            a[bc                     | in:1: '[' in "a[bc" is not a letter
            3 3\\nabc\\ndef           | in:3: the board ends after 2 of its 3 rows
            2 2\\nabc\\ndef           | in:2: "abc" does not fit the size line's 2 rows of 2
            1 2\\nab\\ncd             | in:3: more follows the 1 rows
            2000000000 2000000000\\na | in:1: a board has from 1 to 4000000 cells
            """)
    void aBadBoardIsBlamedOnItsLine(String text, String message) {
        assertThatThrownBy(() ->
                        reader(text.translateEscapes().getBytes(UTF_8), false).only())
                .hasMessageStartingWith(message);
    }

    @Test
    void manyBoardsAreReadAcrossBuffersAndAShortOneIsRefused() throws BadInputException {
        String many = "qbcd\r\nab/cd/ef\r\n1 2\r\na b\r\n".repeat(20_000);
        assertThat(all(many.getBytes(UTF_8))).hasSize(60_000).containsOnly("[QU]B/CD", "AB/CD/EF", "AB");
        assertThatThrownBy(() -> all((many + "abc").getBytes(UTF_8)))
                .hasMessageStartingWith("in:80001: 3 tiles make no square");
    }

    @Test
    void eachOfManyBoardsMayBeWrittenInItsOwnWay() throws BadInputException {
        assertThat(all("abc def ghi\n[[\"a\"],\n[\"b\"]]\n2\nab\ncd\nQuab.\n".getBytes(UTF_8)))
                .containsExactly("ABC/DEF/GHI", "A/B", "AB/CD", "[QU]A/B.");
        assertThatThrownBy(() -> all("abcdefghijklmnop ponmlkjihgfedcba".getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abcd\\nefgh\\nijkl\\nmnop         | if 4 lines make one board, use solve
            a b c d\\nefgh\\nijkl\\nmnop\\n\\nabcd\\nefgh\\nijkl\\nmnop | if 4 lines make one board
            ab/cd\\nef/gh\\nij/kl\\nmn/op     |
            abcd\\nefgh\\nijkl               |
            """)
    void aLikelyMixUpOfOneBoardAndManyGetsAWarning(String text, String warning) throws BadInputException {
        ByteArrayOutputStream notes = new ByteArrayOutputStream();
        BoardReader reader = BoardReader.of(text.translateEscapes(), false, TILES, new PrintStream(notes, true, UTF_8));
        Board board = reader.next();
        while (board != null) {
            board = reader.next();
        }
        assertThat(notes.toString(UTF_8))
                .hasLineCount(warning == null ? 0 : 1)
                .contains(warning == null ? "" : warning);
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThatThrownBy(() -> all("a".repeat(17 << 20).getBytes(UTF_8))).hasMessageContaining("passes the limit");
    }

    /** Mostly bytes that mean something, so that the readers get past the first line. */
    @Provide
    Arbitrary<byte[]> anyBytes() {
        Arbitrary<Byte> meaningful =
                Arbitraries.chars().with("AAAQu124\n\n\n\r ,/.[]\"").map(c -> (byte) c.charValue());
        return Arbitraries.frequencyOf(Tuple.of(12, meaningful), Tuple.of(1, Arbitraries.bytes()))
                .array(byte[].class)
                .ofMaxSize(40);
    }

    @Property(tries = 3000, seed = "5")
    void anyBytesAreReadOrRefusedInOneLine(@ForAll("anyBytes") byte[] bytes) {
        List<ThrowingCallable> readers = List.of(
                () -> all(bytes),
                () -> reader(bytes, false).only(),
                () -> SquareBoards.readOne(Text.of("in", bytes), 2, TILES),
                () -> BoggleInput.read(Text.of("in", bytes), NO_NOTES),
                () -> WordLists.read(
                        "in", bytes, new ListOptions(null, null, null, Spelling.AS_WRITTEN, false), NO_NOTES));
        for (ThrowingCallable reader : readers) {
            Throwable thrown = catchThrowable(reader);
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(BadInputException.class).hasMessageMatching("in(:\\d+)?: .*");
            }
        }
    }
}
