package io.gridjudge.solver;

import io.gridjudge.solver.notation.LineText;
import org.jspecify.annotations.Nullable;

/** The one spelling that words and tiles are compared in: composed capitals, one {@code char} a letter. */
final class Letters {
    /** The dotted capital and the dotless small I, which a change of case would merge with the plain one. */
    private static final String TURKISH_I = "\u0130\u0131";

    private Letters() {}

    /** Returns the text in capitals, or null if it holds anything but letters. */
    static @Nullable String capitals(String text) {
        char[] letters = LineText.composed(text).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (!Character.isLetter(letters[i])) {
                return null;
            }
            // Letter by letter, so that a word keeps its length: String.toUpperCase turns a sharp s into SS.
            if (TURKISH_I.indexOf(letters[i]) < 0) {
                letters[i] = Character.toUpperCase(Character.toLowerCase(letters[i]));
            }
        }
        return new String(letters);
    }
}
