package io.gridjudge.solver.text;

import io.gridjudge.solver.notation.LineText;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How words and tiles are spelt before they are compared: as they are, without accents, or by a language's rules. */
public final class Spelling {
    public static final Spelling AS_WRITTEN = new Spelling(null);

    /** Null if nothing changes. A letter that has no rule loses its accent. */
    private final @Nullable Map<Character, String> rules;

    private Spelling(@Nullable Map<Character, String> rules) {
        this.rules = rules;
    }

    /** Throws {@link IllegalArgumentException} for an unknown language. */
    public static Spelling of(@Nullable String language, boolean foldsAccents) {
        if (language == null && !foldsAccents) {
            return AS_WRITTEN;
        }
        Properties all = new Properties();
        try (Reader in = new InputStreamReader(
                Objects.requireNonNull(Spelling.class.getResourceAsStream("letters.properties")),
                StandardCharsets.UTF_8)) {
            all.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String common = (String) all.remove("*");
        String own = language == null
                ? ""
                : all.getProperty(language.toLowerCase(Locale.ROOT).replaceFirst("[-_].*", ""));
        if (own == null) {
            throw new IllegalArgumentException("unknown language " + language + "; name one of "
                    + String.join(", ", new TreeSet<>(all.stringPropertyNames())));
        }
        Map<Character, String> rules = new HashMap<>();
        for (String rule : (common + " " + own).strip().split(" ", -1)) {
            String spelt = rule.substring(rule.indexOf('=') + 1);
            rules.put(rule.charAt(0), spelt);
            rules.put(Character.toLowerCase(rule.charAt(0)), spelt);
        }
        return new Spelling(rules);
    }

    public String of(String word) {
        if (rules == null) {
            return word;
        }
        StringBuilder spelt = new StringBuilder();
        for (char letter : LineText.composed(word).toCharArray()) {
            String plain = letter <= '~' || rules.containsKey(letter) ? "" + letter : withoutAccents(letter);
            spelt.append(plain.length() == 1 ? rules.getOrDefault(plain.charAt(0), plain) : plain);
        }
        return spelt.toString();
    }

    private static String withoutAccents(char letter) {
        // Other scripts' marks, such as those of Japanese, make another letter.
        String parts = Normalizer.normalize("" + letter, Normalizer.Form.NFD);
        return Normalizer.normalize(parts.replaceAll("\\p{InCombiningDiacriticalMarks}", ""), Normalizer.Form.NFC);
    }
}
