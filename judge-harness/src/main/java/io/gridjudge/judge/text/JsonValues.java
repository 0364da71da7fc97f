package io.gridjudge.judge.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads JSON values as people copy them from a site: one after another, or named as in {@code nums = [2,7], target = 9}. */
public final class JsonValues {
    private static final Pattern LABELS = Pattern.compile(
            "(\"(?:[^\"\\\\]++|\\\\.)*+\")|\\A\\s*+(?:In|Out)put:|,?[\\s\\xA0]*+(?<!\\w)\\p{Alpha}\\w*+[\\s\\xA0]*+=|\\xA0");

    /** Stands for null, so that every value is an object. */
    public static final Object NULL = Optional.empty();

    // Jackson's own limit is 1,000 digits, which a factorial passes.
    private static final StreamReadConstraints LONG_NUMBERS =
            StreamReadConstraints.builder().maxNumberLength(100_000).build();

    private JsonValues() {}

    /** Returns lists, maps, strings, booleans, {@link #NULL}, and numbers as {@link BigDecimal}s. Throws if it is no JSON. */
    public static List<Object> parse(String text) throws JsonProcessingException {
        String bare = LABELS.matcher(text).replaceAll(label -> label.group(1) == null ? " " : "$1");
        List<Object> values = new ArrayList<>();
        try (JsonParser parser = JsonFactory.builder()
                .streamReadConstraints(LONG_NUMBERS)
                .build()
                .createParser(withoutOuterCommas(bare))) {
            while (parser.nextToken() != null) {
                values.add(read(parser));
            }
        } catch (JsonProcessingException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    /** Some sites put commas between the values. */
    private static char[] withoutOuterCommas(String text) {
        char[] signs = text.toCharArray();
        int depth = 0;
        boolean isQuoted = false;
        boolean isEscaped = false;
        for (int i = 0; i < signs.length; i++) {
            if (!isQuoted) {
                depth += "[{".indexOf(signs[i]) >= 0 ? 1 : "]}".indexOf(signs[i]) >= 0 ? -1 : 0;
                signs[i] = depth == 0 && signs[i] == ',' ? ' ' : signs[i];
            }
            isQuoted ^= signs[i] == '"' && !isEscaped;
            isEscaped = signs[i] == '\\' && !isEscaped;
        }
        return signs;
    }

    private static Object read(JsonParser parser) throws IOException {
        if (parser.isExpectedStartArrayToken()) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        } else if (parser.isExpectedStartObjectToken()) {
            Map<String, Object> entries = new TreeMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                parser.nextToken();
                entries.put(key, read(parser));
            }
            return entries;
        }
        JsonToken token = parser.currentToken();
        return token.isNumeric()
                ? parser.getDecimalValue()
                : token.isBoolean()
                        ? parser.getBooleanValue()
                        : token == JsonToken.VALUE_NULL ? NULL : parser.getText();
    }

    /** Returns a text that equal values share, however their numbers were written. */
    public static String write(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(JsonValues::write).collect(Collectors.joining(",", "[", "]"));
        } else if (value instanceof Map<?, ?> entries) {
            return entries.entrySet().stream()
                    .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (value instanceof BigDecimal number) {
            BigDecimal shortest = number.stripTrailingZeros();
            return Math.abs(shortest.scale()) < 100 ? shortest.toPlainString() : shortest.toString();
        }
        return value instanceof String text ? quoted(text) : value.equals(NULL) ? "null" : value.toString();
    }

    public static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
