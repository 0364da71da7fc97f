package io.gridjudge.solver;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** The one spelling that words and tiles are compared in: composed capitals, one {@code char} a letter. */
final class Letters {
    /** The dotted capital and the dotless small I, which a change of case would merge with the plain one. */
    private static final String TURKISH_I = "\u0130\u0131";

    private static final String[] A_TO_Z = new String[26];

    static {
        for (int i = 0; i < A_TO_Z.length; i++) {
            A_TO_Z[i] = String.valueOf((char) ('A' + i));
        }
    }

    private Letters() {}

    /** Returns the text in capitals, or null if it holds anything but letters. */
    static @Nullable String capitals(String text) {
        if (text.length() == 1 && isAToZ(text.charAt(0))) {
            return A_TO_Z[(text.charAt(0) & 31) - 1];
        }
        if (text.equals("QU")) {
            // Half of all random boards have this tile, and the normaliser is slow.
            return "QU";
        }
        char[] letters = Normalizer.normalize(text, Normalizer.Form.NFC).toCharArray();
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

    private static boolean isAToZ(char letter) {
        return (letter | 32) >= 'a' && (letter | 32) <= 'z';
    }
}
