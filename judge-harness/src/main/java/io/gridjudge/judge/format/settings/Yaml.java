package io.gridjudge.judge.format.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.text.Decimals;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A value in a YAML file that knows its key and its line, so that every complaint can point at it. */
public final class Yaml {
    private static final int MAX_UNKNOWN_KEYS = 50;
    // A key may be a pattern, whose braces nest.
    private static final int MAX_KEY_LENGTH = 1000;
    private static final int MAX_MESSAGE_LENGTH = 300;
    private static final int MAX_NUMBER = 1_000_000; // Far above any real limit, and low enough that no unit overflows.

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
    public static Yaml read(Path file) {
        return read(file, Constants.NONE);
    }

    public static Yaml read(Path file, Constants constants) {
        return new Yaml(file, "the file", 1, YamlLoader.load(file, constants).orElse(null));
    }

    static Yaml ofResource(String name) {
        return ofText(Path.of(name), Uncheck.get(() -> IOUtils.toString(Yaml.class.getResource(name), UTF_8)));
    }

    /** For YAML that the judge has made itself. Faults are blamed on the file. */
    public static Yaml ofText(Path file, String text) {
        return new Yaml(file, "the file", 1, YamlLoader.compose(text).orElseThrow());
    }

    /** Makes a value from another kind of file, so that it is checked and blamed alike. */
    static Yaml scalar(Path file, String key, int line, String text) {
        return new Yaml(file, key, line, new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN));
    }

    public static List<String> keys(String text) {
        return List.of(StringUtils.split(text));
    }

    static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    Optional<Node> node() {
        return Optional.ofNullable(node);
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    public Map<String, Yaml> entries() {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple tuple : mapping.getValue()) {
                int keyLine = lineOf(tuple.getKeyNode().getStartMark());
                String name = new Yaml(file, "a key", keyLine, tuple.getKeyNode()).text();
                Yaml value = new Yaml(file, name, keyLine, tuple.getValueNode());
                value.require(
                        name.length() <= MAX_KEY_LENGTH,
                        "a key has more than " + MAX_KEY_LENGTH + " characters",
                        "shorten it");
                value.require(entries.put(name, value) == null, name + " is given twice", "keep one");
            }
        }
        require(node == null || isMap(), key + " must hold \"key: value\" lines", "put a space after each colon");
        return entries;
    }

    public Optional<Yaml> get(String... names) {
        Map<String, Yaml> entries = entries();
        Stream<Yaml> values = Stream.of(names).filter(entries::containsKey).map(entries::get);
        return values.filter(value -> value.node != null).findFirst();
    }

    /** Returns the map under a key. One that is absent reads as empty. */
    public Yaml section(String name) {
        return get(name).orElse(new Yaml(file, name, line, null));
    }

    public List<Yaml> items() {
        if (!(node instanceof SequenceNode sequence)) {
            throw error(key + " must be a list", "write [a, b], or start each item with a dash");
        }
        return sequence.getValue().stream()
                .map(item -> new Yaml(file, "an item of " + key, lineOf(item.getStartMark()), item))
                .toList();
    }

    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw error(key + " must be one value", "put it in quotes if it holds : # { or [");
        }
        return scalar.getValue();
    }

    /** Takes a list, or one value whose words are separated by spaces. */
    public List<String> words() {
        if (node instanceof ScalarNode) {
            return text().isBlank() ? List.of() : List.of(text().strip().split("[\\s\\xA0]+"));
        }
        return items().stream().map(Yaml::text).toList();
    }

    public List<String> wordsFrom(List<String> known) {
        words().forEach(w ->
                require(known.contains(w), "unknown word \"" + w + "\" in " + key, SettingHints.forWord(w, known)));
        return words();
    }

    public List<Diagnostic> unknownWords(List<String> known) {
        return words().stream()
                .filter(word -> !known.contains(word))
                .limit(MAX_UNKNOWN_KEYS)
                .map(word -> warning("unknown word \"" + word + "\" in " + key, SettingHints.forWord(word, known)))
                .toList();
    }

    /** The format's tools read YAML 1.1, which has all of these spellings. */
    public Optional<Boolean> asBoolean() {
        boolean isOne = isScalar() && text().matches("(?i)true|false|yes|no|on|off");
        return isOne ? Optional.of(BooleanUtils.toBoolean(text())) : Optional.empty();
    }

    public String oneOf(String... known) {
        require(
                List.of(known).contains(text()),
                key + " is \"" + text() + "\"",
                SettingHints.forWord(text(), List.of(known)));
        return text();
    }

    /** Reads one of this value's words as points, which may be of any sign and size. */
    public double score(String word) {
        return Decimals.parse(word)
                .map(BigDecimal::doubleValue)
                .filter(points -> Math.abs(points) <= TestData.MAX_SCORE)
                .orElseThrow(() -> error(key + " has \"" + word + "\"", "give a plain number of points"));
    }

    public double positiveNumber(String unit) {
        double number = number(unit);
        require(number != 0, key + " is 0", "give a number of " + unit + " above 0");
        return number;
    }

    double number(String unit) {
        double number = Decimals.parse(text().strip())
                .map(BigDecimal::doubleValue)
                .orElseThrow(() ->
                        error(key + " is \"" + text() + "\"", "give a plain number of " + unit + ", such as 2 or 0.5"));
        require(
                number >= 0 && number <= MAX_NUMBER,
                key + " is " + text(),
                "give a number of " + unit + " above 0 and at most " + MAX_NUMBER);
        return number;
    }

    /** Returns this value if it is one text, or else all the texts inside it. */
    Stream<Yaml> scalars() {
        return isScalar()
                ? Stream.of(this)
                : (node instanceof SequenceNode ? items() : entries().values())
                        .stream().flatMap(Yaml::scalars);
    }

    /** Other tools have keys of their own. One that seems meant to bear on verdicts is an error, since it would not. */
    public List<Diagnostic> unknownKeys(Collection<String> known) {
        requireKeys(
                entries().keySet().stream()
                        .filter(name -> known.contains(name) || !SettingHints.bearsOnVerdicts(name, known))
                        .toList(),
                known);
        return entries().values().stream()
                .filter(value -> !known.contains(value.key))
                .limit(MAX_UNKNOWN_KEYS)
                .map(value -> value.warning("unknown key \"" + value.key + "\"", SettingHints.forKey(value.key, known)))
                .toList();
    }

    public void requireKeys(Collection<String> known) {
        requireKeys(known, known);
    }

    private void requireKeys(Collection<String> tolerated, Collection<String> known) {
        for (Yaml value : entries().values()) {
            if (!tolerated.contains(value.key)) {
                throw value.error("unknown key \"" + value.key + "\"", SettingHints.forKey(value.key, known));
            }
        }
    }

    public void require(boolean condition, String message, String remedy) {
        if (!condition) {
            throw error(message, remedy);
        }
    }

    public JudgeException error(String message, String remedy) {
        return error(message, ui -> remedy);
    }

    public JudgeException error(String message, Function<FrontEnd, String> remedy) {
        return placed(new JudgeException(StringUtils.abbreviateMiddle(message, "...", MAX_MESSAGE_LENGTH), remedy));
    }

    /** For a part of the format without which verdicts would be wrong. */
    public void requireSupported(boolean isSupported, String part) {
        if (!isSupported) {
            throw error(part + " is not supported", ui -> "leave this problem out with " + ui.flag(Option.PROBLEM));
        }
    }

    /** Does the work, and places at this value any fault that has no place of its own. */
    public <T> T blamedFor(IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException | InvalidPathException | JudgeException e) {
            JudgeException fault = JudgeException.of(e);
            throw fault.diagnostic(FrontEnd.LIBRARY).file() == null ? placed(fault) : fault;
        }
    }

    private JudgeException placed(JudgeException fault) {
        return new JudgeException(ui -> fault.diagnostic(ui).at(file, line));
    }

    public Diagnostic warning(String message, String remedy) {
        return Diagnostic.warning(StringUtils.abbreviateMiddle(message, "...", MAX_MESSAGE_LENGTH), remedy)
                .at(file, line);
    }
}
