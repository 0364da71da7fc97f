package io.gridjudge.solver.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.ParseException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.hunspell.AffixedWord;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;
import org.apache.lucene.analysis.hunspell.TimeoutPolicy;
import org.apache.lucene.analysis.hunspell.WordFormGenerator;

/** Lists the words of a Hunspell dictionary with all their affixes, by Lucene. Compounds have no end, and are left out. */
final class HunspellList {
    /** Polish has over four million. Hungarian has billions. */
    private static final int MAX_FORMS = 5_000_000;

    /** Lucene lists no word that may be part of a compound. */
    private static final Pattern COMPOUNDING = Pattern.compile("(?md)^COMPOUND(BEGIN|MIDDLE|END|LAST)\\b.*");

    /** An affix such as l' makes millions of forms that no board can hold. It is told to strip a sign that no stem has. */
    private static final Pattern ELISION =
            Pattern.compile("(?md)^([SP]FX[ \\t]+\\S+[ \\t]+)\\S+([ \\t]+[^\\s/]*(['-]|\u00E2\u0080\u0099))");

    /** Lucene takes the flag 0 for none. */
    private static final Pattern FLAG_ZERO = Pattern.compile("(?md)([/,]|^([SP]FX|AF)[ \\t]+)0(?=[,\\s]|$)");

    /** With notes such as po:noun, Lucene lists only every second entry of one spelling. */
    private static final Pattern MORPHOLOGY = Pattern.compile("(?d)(\\t| \\w\\w:).*");

    private static final String SPARE_FLAG = "65432";

    private HunspellList() {}

    static Entries read(String name, byte[] stems, byte[] affixes) throws BadInputException {
        if (!WordLists.startsWithCount(stems)) {
            throw new BadInputException(
                    name, "lacks the count that Hunspell skips; put the number of stems on the first line");
        }
        Set<String> forms = new LinkedHashSet<>();
        try {
            String rules = ELISION.matcher(
                            COMPOUNDING.matcher(new String(affixes, ISO_8859_1)).replaceAll(""))
                    .replaceAll("$1~$2");
            Dictionary dictionary =
                    load(MORPHOLOGY.matcher(new String(stems, ISO_8859_1)).replaceAll(""), rules);
            AffixFile affixFile = new AffixFile(rules);
            WordFormGenerator generator = new WordFormGenerator(dictionary);
            Map<String, Set<String>> extended = new HashMap<>();
            Consumer<AffixedWord> found = form -> {
                forms.add(form.getWord());
                affixFile
                        .flagsWithThoseOfPrefix(form)
                        .forEach(flags -> extended.computeIfAbsent(
                                        form.getDictEntry().getStem(), stem -> new HashSet<>())
                                .add(flags));
            };
            Runnable bound = () -> {
                if (forms.size() > MAX_FORMS) {
                    throw new IllegalArgumentException("it has over " + MAX_FORMS + " forms");
                }
            };
            generator.generateAllSimpleWords(found, bound);
            // Lucene adds no suffix that only a prefix allows. These are too many, and the checker takes out the rest.
            extended.forEach((stem, choices) -> choices.forEach(
                    flags -> generator.getAllWordForms(stem, flags, bound).forEach(form -> forms.add(form.getWord()))));
            // One entry may forbid a form that another gives.
            Hunspell checker = new Hunspell(dictionary, TimeoutPolicy.NO_TIMEOUT, () -> {});
            Entries entries = new Entries();
            forms.stream().filter(checker::spell).map(affixFile::asShown).forEach(entries::add);
            return entries;
        } catch (IOException | ParseException | RuntimeException e) {
            throw new BadInputException(
                    name,
                    "cannot be expanded with its .aff (" + e.getMessage()
                            + "); correct that, or use a plain list, such as Hunspell's unmunch prints");
        }
    }

    /** Takes a character for each byte, since Lucene finds the encoding. */
    private static Dictionary load(String stems, String rules) throws IOException, ParseException {
        boolean hasNumbers = Pattern.compile("FLAG[ \\t]+num").matcher(rules).find();
        Function<String, InputStream> file = text -> new ByteArrayInputStream(
                (hasNumbers ? FLAG_ZERO.matcher(text).replaceAll("$1" + SPARE_FLAG) : text).getBytes(ISO_8859_1));
        return new Dictionary(file.apply(rules), List.of(file.apply(stems)), false, SortingStrategy.inMemory());
    }
}
