package io.gridjudge.solver.text;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants a word list read.
 *
 * @param entry the file to take from a zip, or null to find it
 * @param encoding null for UTF-8 or UTF-16
 * @param column a number from 1, a name or "all"; null unless the user has chosen
 */
public record ListOptions(
        @Nullable String entry,
        @Nullable Charset encoding,
        @Nullable String column,
        Spelling spelling,
        boolean noNames) {
    public static final String ENCODING = "--encoding";
    public static final String COLUMN = "--column";
    public static final String LANGUAGE = "--language";
    public static final String FOLD_ACCENTS = "--fold-accents";
    public static final String NO_NAMES = "--no-names";

    /** Like {@link Charset#forName}, with a message for the user. */
    public static @Nullable Charset encodingNamed(@Nullable String name) {
        try {
            return name == null ? null : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "unknown encoding " + name + "; name one such as ISO-8859-1, windows-1252 or KOI8-R", e);
        }
    }
}
