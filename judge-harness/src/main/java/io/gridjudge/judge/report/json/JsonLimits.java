package io.gridjudge.judge.report.json;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The limits within which stored results are read. */
final class JsonLimits {
    // A tree takes about this much of the heap for each byte and token of its file.
    private static final int HEAP_PER_BYTE = 8;
    private static final int HEAP_PER_TOKEN = 80;
    private static final double MAX_FIGURE = 1e18;
    private static final double MAX_SCORE = 1e200;
    private static final Pattern FIGURE = Pattern.compile(".*(Millis|KiB|Bytes)");
    private static final Pattern RATIO = Pattern.compile("ratio.*|.*Ratio");
    private static final Pattern NEVER_NULL =
            Pattern.compile("name|message|meter|language|text|before|after|input|errors|status|aggregation|acceptance");

    static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE;

    static StreamReadConstraints constraints() {
        return StreamReadConstraints.builder()
                .maxNestingDepth(200)
                .maxDocumentLength(MAX_BYTES)
                .maxTokenCount(Runtime.getRuntime().maxMemory() / HEAP_PER_TOKEN)
                .build();
    }

    /** Returns what is wrong with the first value that no judge writes, and that would break a report. */
    static Optional<String> firstFault(String key, JsonNode value) {
        if (value.isContainerNode()) {
            // The keys of a map of figures are names of languages.
            boolean namesItsOwn = value.isObject() && !FIGURE.matcher(key).matches();
            Stream<Optional<String>> faults = namesItsOwn
                    ? value.propertyStream().map(field -> firstFault(field.getKey(), field.getValue()))
                    : value.valueStream().map(item -> firstFault(key, item));
            return faults.flatMap(Optional::stream).findFirst();
        }
        // Jackson also reads a number from text.
        double number = value.asDouble();
        boolean isSound = value.isNull()
                ? !NEVER_NULL.matcher(key).matches()
                : RATIO.matcher(key).matches()
                        ? number >= 1 / MAX_FIGURE && number <= MAX_FIGURE
                        : FIGURE.matcher(key).matches()
                                ? number >= 0 && number <= MAX_FIGURE
                                : !(value.isNumber() || key.equals("score")) || Math.abs(number) <= MAX_SCORE;
        return isSound
                ? Optional.empty()
                : Optional.of(key + " is " + StringUtils.abbreviate(value.toString(), 40) + ", which is out of range");
    }
}
