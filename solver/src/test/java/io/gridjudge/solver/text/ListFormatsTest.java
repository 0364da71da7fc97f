package io.gridjudge.solver.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridjudge.solver.Lexicon;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListFormatsTest {
    private static final ListOptions USUAL = options(null, null, false);
    private static final ListOptions FOLDED = new ListOptions(null, null, null, Spelling.of(null, true), false);
    private static final ListOptions NO_NAMES = options(null, null, true);

    private static ListOptions options(Charset encoding, String column, boolean noNames) {
        return new ListOptions(null, encoding, column, Spelling.AS_WRITTEN, noNames);
    }

    private final ByteArrayOutputStream notes = new ByteArrayOutputStream();

    private String words(String name, byte[] bytes, ListOptions options) throws BadInputException {
        notes.reset();
        Lexicon lexicon = WordLists.read(name, bytes, options, new PrintStream(notes, true, UTF_8));
        return IntStream.range(0, lexicon.size()).mapToObj(lexicon::word).collect(Collectors.joining(" "));
    }

    private String words(String text, ListOptions options) throws BadInputException {
        return words("list", text.getBytes(UTF_8), options);
    }

    private String words(String text) throws BadInputException {
        return words(text, USUAL);
    }

    private List<String> notes() {
        return notes.toString(UTF_8).lines().toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Animals\n=======\nowl\nbat\n\nDeer\n----\nelk\n",
                "owl\nbat\n-----\nelk\n",
                "owl\t31\nbat\t20\nice cream\t9\nelk\t4\n",
                "owl 31\nbat 20\nice cream 9\nelk 4\n",
                "owl 1,310\nbat 1,200\nelk 1,004\n",
                "word count\nowl 31\nbat 20\nelk 4\n",
                "owl;3,1\nbat;2,0\nelk;0,4\n",
                "owl,NA\nbat,20\nelk,4\n",
                "owl\t31\n\"\t30\nbat\t20\nelk\t4\n5\"\t2\n",
                "    31 owl\n    20 bat\n     9 ice cream\n     4 elk\n",
                "1. owl\n2. bat\n3. elk\n",
                "1 owl 31\n2 bat 20\n3 elk 4\n",
                "1,owl,31\n2,bat,20\n3,elk,4\n",
                "Animal Words (2020). 1,003 words with definitions\n\nOWL\ta bird [n -S]\nBAT\tto hit\nELK\ta deer\n",
                "owl - a bird\nbat - to hit\nice cream - a dessert\nelk - a deer\n",
                "owl: a bird, nocturnal\nbat: to hit, hard\nelk: a deer\n",
                "Rank,Lemma,Word\n1,x,owl\n2,y,bat\n3,z,elk\n",
                "Tier,Anzahl\nowl,31\nbat,20\nelk,4\n",
                "Animals,,\n,,\nid,word,count\n1,owl,31\n2,bat,20\nid,word,count\n3,elk,4\n",
                "meaning,word\nnight bird,owl\nto hit,bat\nlarge deer,elk\n",
                "\"word\",\"definition\"\n\"owl\",\"a \"\"wise\"\" bird,\nnocturnal\"\n\"bat\",\"hit\"\nelk,deer\n",
                "\"word\"\n\"owl\"\n\"bat\"\n\"elk\"\n",
                "owl,\nbat,\nelk,\n",
                "owl, bat, elk\n",
                "word,part of speech\nowl,noun\nbat,noun\nelk,noun\n",
                "owl\t\"a bird\nbat\tto hit\nelk\tsay \"deer\" now\n",
                "{\"data\": {\"words\": [\"owl\", \"bat\", \"elk\"]}}",
                "{\"en\": {\"owl\": 1, \"bat\": 2, \"elk\": 3}}",
                "[\n \"owl\",\n \"b\\u0061t\", null, \"a\\\"b\", \"elk\"\n]\n",
                "{\"owl\": NaN, \"bat\": 2.5e3, \"elk\": true}",
                "{\"owl\": [\"a bird\"], \"bat\": {\"pos\": \"verb\"}, \"elk\": \"a deer\"}",
                "{\"title\": \"animals\", \"words\": [\"owl\", \"bat\", \"elk\"]}",
                "{\"version\": 2, \"data\": [{\"word\": \"owl\"}, {\"word\": \"bat\"}, {\"word\": \"elk\"}]}",
                "[{\"pos\": \"n\", \"word\": \"owl\"}, {\"word\": \"bat\"}, {\"word\": \"elk\", \"tags\": [\"x\"]}]",
                "{\"word\": \"owl\"}\n{\"word\": \"bat\"}\n{\"word\": \"elk\"}\n",
                "[[\"owl\", 31], [\"bat\", 20], [\"elk\", 4]]",
                "[animals]\nowl\nbat\nelk\n",
                "owl\nice cream\nNew York\nbat\nand/or\nelk\nto a degree\nRoute 66\n",
                "2\nowl\nand/or\nbat\nelk\n"
            })
    void everyFormatGivesItsWordsHoweverItWasSaved(String list) throws BadInputException, IOException {
        String windows = "\uFEFF" + list.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                list.getBytes(UTF_8),
                list.stripTrailing().getBytes(UTF_8),
                windows.getBytes(UTF_8),
                windows.getBytes(UTF_16LE),
                WordListsTest.gzip(list),
                WordListsTest.zip("animals", list))) {
            assertThat(words("list", saved, USUAL)).isEqualTo("OWL BAT ELK");
        }
    }

    @Test
    void aFirstLineThatIsAnEntryStays() throws BadInputException {
        assertThat(words("word,31\nowl,20\n")).isEqualTo("WORD OWL");
        assertThat(words("word\ta unit of speech\nowl\ta bird\n")).isEqualTo("WORD OWL");

        assertThat(words("{\"words\": 1, \"owl\": 1}")).isEqualTo("WORDS OWL");
        assertThat(words("word\nowl\n")).isEqualTo("WORD OWL");
        assertThat(notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        owl, bat\\nelk, cat                  | all   | OWL BAT ELK CAT
        owl,bat\\nelk,\\ncat,\\ndog,           | all   | OWL BAT ELK CAT DOG
            owl\\tEule\\nelk\\tElch               | 2     | EULE ELCH
        noun,owl\\nverb,bat\\nnoun,elk        | 2     | OWL BAT ELK
        en,fr\\nowl,hibou                    | fr    | HIBOU
        owl a bird\\nbat to hit              | 1     | OWL BAT
        OWL a bird, nocturnal\\nBAT hit, hard | 1     | OWL BAT
        owl  bat\\ncat  dog                  | all   | OWL BAT CAT DOG
        [{"en": "owl", "fr": "hibou"}]      | en    | OWL
        {"birds": ["owl"], "deer": ["elk"]} | deer  | ELK
        {"o": ["owl"], "e": ["elk"]}        | all   | OWL ELK
        """)
    void whatCouldBeReadInTwoWaysNeedsAColumn(String list, String column, String words) throws BadInputException {
        assertThatThrownBy(() -> words(list.translateEscapes())).hasMessageContaining("--column");
        assertThat(words(list.translateEscapes(), options(null, column, false))).isEqualTo(words);
    }

    @Test
    void aNamedColumnIsReadOrMissed() throws BadInputException {
        assertThat(words("owl;5\nbat\nelk\n", options(null, "1", false))).isEqualTo("OWL BAT ELK");
        assertThat(words("word,its sense\nowl,a bird\n", options(null, "word", false)))
                .isEqualTo("OWL");
        assertThatThrownBy(() -> words("owl,5\nbat,3\n", options(null, "3", false)))
                .hasMessageContaining("has no column 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        COMPOUNDBEGIN X~SFX S Y 1~SFX S 0 s .        | owl/SX
        FLAG num~SFX 0 Y 1~SFX 0 0 s .               | owl/7,0
        SFX S Y 1~SFX S 0 s .~PFX L Y 1~PFX L 0 l' . | owl/SL
            NEEDAFFIX !~SFX S Y 1~SFX S 0 s .            | owl po:verb~owl/S! po:noun
        """)
    void hunspellLosesNoPlainForm(String rules, String stem) throws Exception {
        String affixes = rules.replace('~', '\n') + "\n";
        assertThat(words("x.zip", WordListsTest.zip("x.aff", affixes, "x.dic", "1\n" + stem.replace('~', '\n')), USUAL))
                .isEqualTo("OWL OWLS");
        assertThat(notes()).isEmpty();
        assertThatThrownBy(() -> words("x.zip", WordListsTest.zip("x.aff", affixes, "x.dic", stem), USUAL))
                .hasMessageContaining("lacks the count");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PFX P Y 1~PFX P 0 un/S .~SFX S Y 1~SFX S 0 s .                | tie/P  | TIE UNTIE UNTIES
            FLAG num~PFX 1 Y 1~PFX 1 0 un/22 .~SFX 22 Y 1~SFX 22 0 s .    | tie/1  | TIE UNTIE UNTIES
            AF 2~AF P~AF S~PFX P Y 1~PFX P 0 un/2 .~SFX S Y 1~SFX S 0 s . | tie/1  | TIE UNTIE UNTIES
            SET UTF-8~ICONV 1~ICONV ij ĳ~OCONV 1~OCONV ĳ ij               | ĳs     | IJS
            """)
    void hunspellHasTheSuffixesOfAPrefixAndShowsWordsAsItsRulesSay(
            String rules, String stem, String forms, @TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("x.aff"), rules.replace('~', '\n') + "\n");

        assertThat(words(folder + "/x.dic", ("1\n" + stem + "\n").getBytes(UTF_8), USUAL)
                        .split(" "))
                .containsExactlyInAnyOrder(forms.split(" "));
    }

    @Test
    void hunspellGivesEveryFormThatItsRulesAllow(@TempDir Path folder) throws Exception {
        Charset cyrillic = Charset.forName("windows-1251");
        Files.writeString(
                folder.resolve("x.aff"),
                "SET microsoft-cp1251\nFORBIDDENWORD !\nNEEDAFFIX ?\nSFX S Y 2\nSFX S y ies y\nSFX S 0 s [^y]\nPFX U Y 1\nPFX U 0 un .\n",
                cyrillic);
        byte[] stems = "6\nfly/S\ndo/SU\ncat/S\ncats/!\nscissor/S?\nelk/!\nсова\n".getBytes(cyrillic);

        assertThat(words(folder + "/x.dic", stems, USUAL).split(" "))
                .containsExactlyInAnyOrder("FLY", "FLIES", "CAT", "DO", "DOS", "UNDO", "UNDOS", "SCISSORS", "СОВА");
        assertRefused("2\nowl/S\nelk/!\n", "list: is a Hunspell dictionary; put its .aff beside it");
    }

    @ParameterizedTest
    @CsvSource({
        "es, Cañón, CAÑON",
        "de-AT, Füße, FUESSE",
        "tr, ılık, ILIK",
        "tr, kâtip, KATİP",
        "tr, IRMAK, IRMAK",
        "da, rødgrød, RØDGRØD",
        "el, λόγος, ΛΟΓΟΣ"
    })
    void aLanguageKeepsItsOwnLetters(String language, String word, String spelt) throws BadInputException {
        assertThat(words(word, new ListOptions(null, null, null, Spelling.of(language, false), false)))
                .isEqualTo(spelt);
    }

    @Test
    void aSpreadsheetOfOneColumnLosesItsHeader() throws BadInputException {
        assertThat(words("a.csv", "Word\nowl\nword\n".getBytes(UTF_8), USUAL)).isEqualTo("OWL WORD");
        assertThat(notes()).containsExactly("a.csv: skipped the header \"Word\"");
    }

    @Test
    void theNotesSayWhatWasLeftOutAndWhy() throws BadInputException {
        assertThat(words("owl\nOslo\nelk\nUNO\no'clock\nO'Neil\n", NO_NAMES)).isEqualTo("OWL ELK");
        assertThat(notes())
                .containsExactly(
                        "list: skipped 2 entries with a capital letter (--no-names)",
                        "list: skipped 2 entries that no board can hold");
    }

    @Test
    void brokenJsonIsBlamedOnItsLine() {
        assertRefused("[\"owl\",\n\"bat\" \"elk\"]", "list:2: the JSON is damaged");
        assertRefused("[\"owl\",\n\"ba", "list:2: the JSON is damaged");
        assertRefused("[".repeat(100_000), "list:1: the JSON is damaged");
    }

    private void assertRefused(String text, String message) {
        assertThatThrownBy(() -> words(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void theListIsFoundAmongItsCompanionsInAZip() throws Exception {
        byte[] extension = WordListsTest.zip(
                "manifest.json", "{\"name\": \"x\"}", "x.aff", "SFX S Y 1\nSFX S 0 s .\n", "x.dic", "1\nowl/S\n");
        assertThat(words("x.xpi", extension, USUAL)).isEqualTo("OWL OWLS");
        byte[] table = WordListsTest.zip(
                "AUTHORS", "Oslo", "about.txt", "Counted in old books", "x.csv", "word,count\nowl,3\n");
        assertThat(words("x.zip", table, USUAL)).isEqualTo("OWL");
    }

    @Test
    void accentsAreFoldedOnlyOnRequest() throws BadInputException {
        String list = "forêt\nnin\u0303o\nStraße\nŒuf\nsmør\nłódź\nёлка\nмой\n";
        assertThat(words(list, FOLDED)).isEqualTo("FORET NINO STRASSE OEUF SMOR LODZ ЕЛКА МОЙ");
        assertThat(words(list)).startsWith("FORÊT NIÑO STRAßE");
    }

    @Test
    void namesCannotBeToldInAListInCapitals() throws BadInputException {
        for (String list : List.of("OWL\nOSLO\n", "Owl\nOslo\n", "OWL\nOSLO\n".repeat(10) + "elk\n")) {
            assertThat(words(list, NO_NAMES)).startsWith("OWL OSLO");
            assertThat(notes()).singleElement().asString().endsWith("--no-names left nothing out");
        }
    }

    @Test
    void anotherEncodingHasToBeNamed() throws BadInputException {
        byte[] latin = "\nowl\nforêt\n".getBytes(ISO_8859_1);
        assertThat(words("list", latin, options(ISO_8859_1, null, false))).isEqualTo("OWL FORÊT");
        assertThatThrownBy(() -> words("list", latin, USUAL))
                .hasMessageStartingWith("list:3: this line is not UTF-8")
                .hasMessageContaining("--encoding");
        ListOptions ascii = options(Charset.forName("ascii"), null, false);
        assertThatThrownBy(() -> words("list", latin, ascii))
                .hasMessage("list:3: this line is not US-ASCII; correct --encoding");
    }

    @Test
    void anyMixOfSignsIsReadOrRefusedInOneLine() {
        List<String> pieces = List.of(
                "[", "]", "{", "}", "\"", "\"owl\"", "\"words\"", ":", ",", "\t", " ", "\n", "1", "/S", "word", "\\");
        Random random = new Random(5);
        for (int i = 0; i < 5000; i++) {
            String text = random.ints(random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                assertThat(words(text)).matches("[A-Z ]+");
            } catch (BadInputException e) {
                assertThat(e).hasMessageMatching("list(:\\d+)?: .*");
            }
        }
    }
}
