package io.gridjudge.judge.text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Compares names as people see them. */
public final class Names {
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");

    private Names() {}

    /** Names that look alike are alike: macOS decomposes Hangul, and downloaded names hold odd spaces. */
    public static String comparable(String name) {
        return SPACE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
    }
}
