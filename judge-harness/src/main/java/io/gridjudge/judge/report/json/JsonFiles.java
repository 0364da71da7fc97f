package io.gridjudge.judge.report.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.jr.ob.JSON;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes and reads the records of a JSON file. A diagnostic is stored as its text. */
public final class JsonFiles {
    static final int FORMAT_VERSION = 1;

    /** Starts when the first file is read, since that takes a tenth of a short run's time. Writing needs only Jackson jr. */
    private static final class Reader {
        static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(JsonLimits.constraints())
                        .build())
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .withConfigOverride(
                        List.class, lists -> lists.setSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL)))
                .build();
    }

    private JsonFiles() {}

    public static void write(Path file, Record content) throws IOException {
        OwnFiles.replace(file, out -> write(content, out));
    }

    public static void write(Record content, OutputStream out) throws IOException {
        JSON.std
                .with(
                        JSON.Feature.PRETTY_PRINT_OUTPUT,
                        JSON.Feature.WRITE_NULL_PROPERTIES,
                        JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
                .write(content, out);
    }

    static <T extends Record> T read(Path file, Class<T> type) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw damaged(file, "it is no regular file");
        }
        if (Files.size(file) > JsonLimits.MAX_BYTES) {
            String most = Quantities.memoryLimit(JsonLimits.MAX_BYTES / 1024) + ", an eighth of the heap";
            throw new JudgeException(
                            "has " + Quantities.bytes(Files.size(file)) + ", and the limit is " + most,
                            "if it is the right file, raise -Xmx")
                    .at(file);
        }
        try {
            JsonNode tree = Reader.MAPPER.readTree(file.toFile());
            int version = tree.path("formatVersion").asInt();
            if (version > FORMAT_VERSION) {
                throw new JudgeException("has format version " + version, "use a newer judge to read it").at(file);
            }
            Optional<String> fault =
                    version < 1 ? Optional.of("it has no formatVersion") : JsonLimits.firstFault("", tree);
            if (fault.isPresent()) {
                throw damaged(file, fault.get());
            }
            addNewerFields((ObjectNode) tree);
            return Reader.MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            throw damaged(file, StringUtils.abbreviate(ProgramOutput.firstLine(e.getOriginalMessage()), 200));
        }
    }

    /** The first release confined nothing, kept only the three excerpts, and gave what was not judged as lines of text. */
    private static void addNewerFields(ObjectNode file) {
        file.putIfAbsent("confined", BooleanNode.FALSE);
        file.findParents("sourceBytes")
                .forEach(solution -> ((ObjectNode) solution).putIfAbsent("confined", BooleanNode.FALSE));
        file.findParents("heaviestCaseRatio")
                .forEach(solution -> List.of("callMillis", "growth")
                        .forEach(field -> ((ObjectNode) solution).putIfAbsent(field, NullNode.instance)));
        file.findParents("inputBytes").forEach(test -> ((ObjectNode) test).putIfAbsent("number", NullNode.instance));
        file.findParents("notJudged")
                .forEach(problem -> ((ObjectNode) problem).putIfAbsent("submissions", file.arrayNode()));
        file.findParents("actual")
                .forEach(evidence -> ((ObjectNode) evidence).putIfAbsent("inputFile", NullNode.instance));
        for (JsonNode evidence : file.findValues("evidence")) {
            if (evidence instanceof ObjectNode fields && !fields.has("diff")) {
                fields.put("errors", "")
                        .putNull("outputFile")
                        .putNull("errorsFile")
                        .putArray("diff");
            }
        }
        for (JsonNode problem : file.findParents("notJudged")) {
            if (!problem.has("skipped")) {
                ArrayNode skipped = ((ObjectNode) problem).putArray("skipped");
                for (JsonNode line : problem.path("notJudged")) {
                    String[] parts = line.asText().split(": ", 2);
                    skipped.addObject()
                            .put("name", parts.length == 2 ? parts[0] : "")
                            .put("reason", parts[parts.length - 1]);
                }
            }
        }
    }

    private static JudgeException damaged(Path file, String cause) {
        return new JudgeException("is not a whole results file (" + cause + ")", "fetch or make it again").at(file);
    }

    static <T, R> List<R> map(List<T> items, Function<T, R> conversion) {
        return items.stream().map(conversion).toList();
    }

    static Diagnostic warning(String text) {
        return Diagnostic.warning(StringUtils.substringBefore(text, "\n"), "")
                .withDetails(StringUtils.substringAfter(text, "\n"));
    }

    static @Nullable Diagnostic errorOrNull(@Nullable String text) {
        return text == null
                ? null
                : Diagnostic.error(warning(text).message(), "")
                        .withDetails(warning(text).details());
    }
}
