package io.gridjudge.solver.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import io.gridjudge.solver.notation.LineText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words in JSON, which Jackson reads: an array of them, an object with them as keys, or either inside an object. */
record JsonList(String name, @Nullable String chosen, Entries entries) {
    /** An object with more keys is a dictionary, even if one of them is "words". */
    private static final int MOST_FIELDS = 20;

    void read(String text) throws BadInputException {
        // Python writes NaN.
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build();
        try (JsonParser parser = factory.createParser(text.replace("\uFEFF", ""))) {
            List<@Nullable Object> values = new ArrayList<>();
            while (parser.nextToken() != null) {
                values.add(JSON.std.anyFrom(parser));
            }
            // Several values are JSON Lines.
            add(values.size() == 1 ? values.get(0) : values);
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException fault ? fault.getLocation() : null;
            throw new BadInputException(
                    name,
                    place == null ? 1 : Math.max(place.getLineNr(), 1),
                    "the JSON is damaged, cut off or nested too deeply; correct it, or fetch it again");
        }
    }

    private void add(@Nullable Object value) throws BadInputException {
        if (value instanceof Map<?, ?> object) {
            addObject(object);
        } else if (value instanceof List<?> array
                && !array.isEmpty()
                && array.stream().allMatch(List.class::isInstance)) {
            Table.read(
                    name,
                    array.stream()
                            .map(row ->
                                    ((List<?>) row).stream().map(JsonList::cell).toList())
                            .toList(),
                    chosen,
                    entries);
        } else if (value instanceof List<?> array) {
            String field = fieldAmong(array.stream()
                    .flatMap(item -> item instanceof Map<?, ?> object
                            ? keysOf(object, String.class::isInstance).stream()
                            : Stream.empty())
                    .distinct()
                    .toList());
            array.forEach(item -> entries.add(cell(item instanceof Map<?, ?> object ? object.get(field) : item)));
        }
    }

    private void addObject(Map<?, ?> object) throws BadInputException {
        List<String> nested = keysOf(object, value -> value instanceof List || value instanceof Map);
        List<String> lists = keysOf(
                object,
                value -> value instanceof List<?> array
                        && Table.most(array, item -> item instanceof Map || Entries.isWord(cell(item))));
        boolean isWrapper = object.size() <= MOST_FIELDS
                && (!lists.isEmpty()
                        || (chosen == null && onlyWrapsAnother(object))
                        || Table.columnAmong(nested, chosen) >= 0);
        if ("all".equals(chosen)) {
            for (Object value : object.values()) {
                add(value instanceof String ? List.of(value) : value);
            }
        } else if (isWrapper && !"1".equals(chosen)) {
            add(object.get(fieldAmong(nested)));
        } else {
            object.keySet().forEach(key -> entries.add(cell(key)));
            if (!keysOf(object, String.class::isInstance).isEmpty() || !nested.isEmpty()) {
                entries.note("took the words from the keys of its JSON object; " + ListOptions.COLUMN
                        + " all takes the values");
            }
        }
    }

    private static boolean onlyWrapsAnother(Map<?, ?> object) {
        return object.size() == 1
                && object.values().iterator().next() instanceof Map<?, ?> inner
                && !inner.values().stream().allMatch(String.class::isInstance);
    }

    private static List<String> keysOf(Map<?, ?> object, Predicate<Object> hasValue) {
        return object.entrySet().stream()
                .filter(entry -> hasValue.test(entry.getValue()))
                .map(entry -> cell(entry.getKey()))
                .toList();
    }

    private String fieldAmong(List<String> fields) throws BadInputException {
        int named = Table.columnAmong(fields, chosen);
        if (named < 0 && fields.size() > (chosen == null || chosen.equals("all") ? 1 : 0)) {
            throw new BadInputException(
                    name,
                    "it is unclear which field has the words, of " + LineText.quoted(String.join(", ", fields))
                            + "; name it with " + ListOptions.COLUMN);
        }
        return fields.isEmpty() ? "" : fields.get(Math.max(named, 0));
    }

    /** What is no string counts as a number, which no board can hold. */
    private static String cell(@Nullable Object value) {
        return value instanceof String string ? string : "0";
    }
}
