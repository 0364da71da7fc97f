package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Constants;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A value in a YAML file that knows its key and its line, so that every complaint can point at it. */
final class Yaml {
    /** Far above any real limit, and low enough that no unit overflows. */
    private static final int MAX_NUMBER = 1_000_000;

    /** A line up to its value: the indent, a dash, a plain key. */
    private static final Pattern LAYOUT = Pattern.compile("(?m)^[- \\xA0]*+(\\w++:[ \\xA0]*+)?");

    private final Path file;
    private final String key;
    private final int line;
    private final @Nullable Node node;

    private Yaml(Path file, String key, int line, @Nullable Node node) {
        this.file = file;
        this.key = key;
        this.line = line;
        this.node = node == null || node.getTag().equals(Tag.NULL) ? null : node;
    }

    /** A file that is not there reads as an empty one. */
    static Yaml read(Path file) {
        return read(file, Constants.NONE);
    }

    static Yaml read(Path file, Constants constants) {
        try {
            String text = Files.exists(file) ? constants.substituteIn(SavedText.read(file)) : "";
            // YAML copied from a web page is often laid out with no-break spaces.
            text = LAYOUT.matcher(text).replaceAll(space -> space.group().replace('\u00A0', ' '));
            LoadSettings settings =
                    LoadSettings.builder().setSchema(new CoreSchema()).build();
            return new Yaml(
                    file,
                    "the file",
                    1,
                    new Compose(settings).composeString(text).orElse(null));
        } catch (MarkedYamlEngineException e) {
            throw new BrokenProblemException(
                    file,
                    lineOf(e.getProblemMark()),
                    "not valid YAML: " + e.getProblem()
                            + "; indent with spaces, close brackets, and quote text that holds : # { or [");
        } catch (YamlEngineException e) {
            throw new BrokenProblemException(file, "not valid YAML: " + e.getMessage() + "; save it as plain text");
        } catch (IOException e) {
            throw new BrokenProblemException(file, "cannot be read; make it a readable file");
        }
    }

    /** Makes a value from another kind of file, so that it is checked and blamed alike. */
    static Yaml scalar(Path file, String key, int line, String text) {
        return new Yaml(file, key, line, new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN));
    }

    /** Splits a long list of known keys at white space. */
    static List<String> keys(String text) {
        return List.of(StringUtils.split(text));
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    boolean isMap() {
        return node instanceof MappingNode;
    }

    Map<String, Yaml> entries() {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple tuple : mapping.getValue()) {
                int keyLine = lineOf(tuple.getKeyNode().getStartMark());
                String name = new Yaml(file, "a key", keyLine, tuple.getKeyNode()).text();
                Yaml value = new Yaml(file, name, keyLine, tuple.getValueNode());
                if (entries.put(name, value) != null) {
                    throw value.error(name + " is given twice; keep one");
                }
            }
        } else if (node != null) {
            throw error(key + " must hold \"key: value\" lines, with a space after each colon");
        }
        return entries;
    }

    /** A key without a value counts as absent. */
    Optional<Yaml> get(String name) {
        return Optional.ofNullable(entries().get(name)).filter(value -> value.node != null);
    }

    /** Returns the map under a key. One that is absent reads as empty. */
    Yaml section(String name) {
        return get(name).orElse(new Yaml(file, name, line, null));
    }

    List<Yaml> items() {
        if (!(node instanceof SequenceNode sequence)) {
            throw error(key + " must be a list: write [a, b], or start each item with a dash");
        }
        return sequence.getValue().stream()
                .map(item -> new Yaml(file, "an item of " + key, lineOf(item.getStartMark()), item))
                .toList();
    }

    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw error(key + " must be one value; put it in quotes if it holds : # { or [");
        }
        return scalar.getValue();
    }

    /** Takes a list, or one value whose words are parted by spaces. */
    List<String> words() {
        if (node instanceof ScalarNode) {
            return text().isBlank() ? List.of() : List.of(text().strip().split("\\s+"));
        }
        return items().stream().map(Yaml::text).toList();
    }

    List<String> wordsFrom(List<String> known) {
        for (String word : words()) {
            if (!known.contains(word)) {
                throw error("unknown word \"" + word + "\" in " + key + "; " + suggestion(word, known));
            }
        }
        return words();
    }

    String oneOf(List<String> known) {
        if (!known.contains(text())) {
            throw error(key + " is \"" + text() + "\"; " + suggestion(text(), known));
        }
        return text();
    }

    /** Reads one of this value's words as points, which may be of any sign and size. */
    double score(String word) {
        return Decimals.parse(word)
                .map(BigDecimal::doubleValue)
                .filter(Double::isFinite)
                .orElseThrow(() -> error(key + " has \"" + word + "\"; give a plain number of points"));
    }

    double positiveNumber(String unit) {
        double number = number(unit);
        if (number == 0) {
            throw error(key + " is 0; give a number of " + unit + " above 0");
        }
        return number;
    }

    double number(String unit) {
        double number;
        try {
            number = new BigDecimal(text().strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw error(key + " is \"" + text() + "\"; give a plain number of " + unit + ", such as 2 or 0.5");
        }
        if (number < 0 || number > MAX_NUMBER) {
            throw error(key + " is " + text() + "; give a number of " + unit + " above 0 and at most " + MAX_NUMBER);
        }
        return number;
    }

    /** Returns a complaint for each key that is not one of these. */
    List<BrokenProblemException> unknownKeys(Collection<String> known) {
        return entries().values().stream()
                .filter(value -> !known.contains(value.key))
                .map(value -> value.error("unknown key \"" + value.key + "\"; " + suggestion(value.key, known)))
                .toList();
    }

    void requireKeys(Collection<String> known) {
        List<BrokenProblemException> unknown = unknownKeys(known);
        if (!unknown.isEmpty()) {
            throw unknown.get(0);
        }
    }

    static String suggestion(String typed, Collection<String> known) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String lower = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparing(name -> distance.apply(lower, name.toLowerCase(Locale.ROOT))))
                .filter(name -> distance.apply(lower, name.toLowerCase(Locale.ROOT)) <= 2)
                .map(name -> "did you mean \"" + name + "\"?")
                .orElse("use one of " + String.join(", ", known));
    }

    BrokenProblemException error(String cause) {
        return new BrokenProblemException(file, line, cause);
    }
}
