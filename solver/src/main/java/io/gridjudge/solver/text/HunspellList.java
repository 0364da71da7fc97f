package io.gridjudge.solver.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.ParseException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;
import org.apache.lucene.analysis.hunspell.TimeoutPolicy;
import org.apache.lucene.analysis.hunspell.WordFormGenerator;

/** Lists the words of a Hunspell dictionary with all their affixes, by Lucene. Compounds have no end, and are left out. */
final class HunspellList {
    /** Polish has over four million. Hungarian has billions. */
    private static final int MAX_FORMS = 5_000_000;

    private HunspellList() {}

    static Entries read(String name, byte[] stems, byte[] affixes) throws BadInputException {
        Set<String> forms = new LinkedHashSet<>();
        try {
            Dictionary dictionary = new Dictionary(
                    new ByteArrayInputStream(affixes),
                    List.of(new ByteArrayInputStream(stems)),
                    false,
                    SortingStrategy.inMemory());
            new WordFormGenerator(dictionary).generateAllSimpleWords(form -> forms.add(form.getWord()), () -> {
                if (forms.size() > MAX_FORMS) {
                    throw new IllegalArgumentException("it has over " + MAX_FORMS + " forms");
                }
            });
            // One entry may forbid a form that another gives.
            Hunspell checker = new Hunspell(dictionary, TimeoutPolicy.NO_TIMEOUT, () -> {});
            Entries entries = new Entries();
            forms.stream().filter(checker::spell).forEach(entries::add);
            return entries;
        } catch (IOException | ParseException | RuntimeException e) {
            throw new BadInputException(
                    name,
                    "cannot be expanded with its .aff (" + e.getMessage()
                            + "); correct that, or use a plain list, such as Hunspell's unmunch prints");
        }
    }
}
