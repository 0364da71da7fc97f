package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** The entries found in a word list, as they are spelt there, and what the user should know about the reading. */
final class Entries {
    private final List<String> entries = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    void add(String entry) {
        entries.add(LineText.stripped(entry));
    }

    void note(String note) {
        notes.add(note);
    }

    List<String> all() {
        return entries;
    }

    List<String> notes() {
        return notes;
    }

    /** Leaves out the words that have a capital, unless the list's case says nothing about names. */
    void dropNames() {
        List<String> words = entries.stream().filter(Entries::isWord).toList();
        long names = words.stream().filter(Entries::hasCapital).count();
        long inCapitals = words.stream()
                .filter(word -> hasCapital(word) && word.chars().noneMatch(Character::isLowerCase))
                .count();
        if (names == 0) {
            return;
        }
        // A list in capitals may have a few additions in lower case.
        if (names == words.size() || 10 * inCapitals > 9L * words.size()) {
            note("is written with capitals throughout, so " + ListOptions.NO_NAMES + " left nothing out");
        } else {
            entries.removeIf(entry -> hasCapital(entry) && isWord(entry));
            note("skipped " + WordLists.entryCount(names) + " with a capital letter (" + ListOptions.NO_NAMES + ")");
        }
    }

    static boolean isWord(String entry) {
        return !entry.isEmpty()
                && Normalizer.normalize(entry, Normalizer.Form.NFC).chars().allMatch(Character::isLetter);
    }

    private static boolean hasCapital(String entry) {
        return entry.chars().anyMatch(Character::isUpperCase);
    }
}
