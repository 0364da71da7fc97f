package io.gridjudge.solver.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.hunspell.AffixedWord;

/** The rules of a Hunspell .aff that Lucene leaves out when it lists words. */
final class AffixFile {
    private static final Pattern ENCODING = Pattern.compile("(?m)\\bSET[ \\t]+(?:microsoft-)?(\\w[\\w-]*)");

    private final Map<String, Set<String>> allowedByPrefix = new HashMap<>();
    // The longest match counts.
    private final Map<String, String> shown = new TreeMap<>(Comparator.reverseOrder());
    private final Pattern converted;
    private String flagSeparator = "";

    /** Takes a character for each byte. */
    AffixFile(String bytes) {
        Matcher encoding = ENCODING.matcher(bytes);
        boolean isNamed = encoding.find() && Charset.isSupported(encoding.group(1));
        String text = isNamed ? new String(bytes.getBytes(ISO_8859_1), Charset.forName(encoding.group(1))) : bytes;
        // The first is their count, so the numbers that stand for them start at 1.
        List<String> aliases = new ArrayList<>();
        for (String line : text.lines().toList()) {
            String[] words = line.strip().split("\\s+", -1);
            if (words.length > 1 && words[0].equals("AF")) {
                aliases.add(words[1]);
            } else if (line.matches("FLAG\\s+num.*")) {
                flagSeparator = ",";
            } else if (words.length > 2 && words[0].equals("OCONV")) {
                shown.put(words[1], words[2]);
            } else if (words.length > 3
                    && words[0].equals("PFX")
                    && words[3].matches(".*/.+")
                    && !words[2].equals("~")) {
                String flags = words[3].substring(words[3].indexOf('/') + 1);
                allowedByPrefix
                        .computeIfAbsent(words[1], prefix -> new HashSet<>())
                        .add(aliases.isEmpty() ? flags : aliases.get(Integer.parseInt(flags)));
            }
        }
        converted = Pattern.compile(shown.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|")));
    }

    /** Returns the flags of a form's stem, together with each set that its prefix adds. */
    Stream<String> flagsWithThoseOfPrefix(AffixedWord form) {
        return form.getPrefixes().stream()
                .flatMap(prefix -> allowedByPrefix.getOrDefault(prefix.getFlag(), Set.of()).stream())
                .map(flags -> form.getDictEntry().getFlags() + flagSeparator + flags);
    }

    /** A dictionary may store a word in signs of its own, as Dutch ones do with ij. */
    String asShown(String word) {
        return shown.isEmpty()
                ? word
                : converted
                        .matcher(word)
                        .replaceAll(sign -> Matcher.quoteReplacement(shown.getOrDefault(sign.group(), "")));
    }
}
