package io.gridjudge.judge.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Diagnostic.Severity;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads what {@link JsonWriter} writes. A diagnostic is stored as its text. */
public final class JsonReport {

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(JsonLimits.constraints())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .withConfigOverride(
                    List.class, lists -> lists.setSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL)))
            .addModule(new SimpleModule().addDeserializer(Diagnostic.class, new DiagnosticReader()))
            .build();

    private static final class DiagnosticReader extends JsonDeserializer<Diagnostic> {
        @Override
        public Diagnostic deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            JsonNode stored = context.readTree(parser);
            String text = (stored.isObject() ? stored.path("reason") : stored).asText();
            String[] lines = text.split("\n", 2);
            Severity severity = "error".equals(parser.currentName()) ? Severity.ERROR : Severity.WARNING;
            String subject = stored.path("name").asText();
            return new Diagnostic(severity, subject, null, 0, lines[0], "", lines.length > 1 ? lines[1] : "");
        }
    }

    /** Takes the class of {@code Results}, {@code Comparison} or {@code Audit}. */
    public static <T extends Outcome> T read(Path file, Class<T> type) throws IOException {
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
            JsonNode tree = MAPPER.readTree(file.toFile());
            int version = tree.path("formatVersion").asInt();
            if (version > JsonWriter.FORMAT_VERSION) {
                throw new JudgeException("has format version " + version, "use a newer judge to read it").at(file);
            }
            if (version < 1) {
                throw damaged(file, "it has no formatVersion");
            }
            Optional<String> fault = JsonLimits.firstFault("", tree);
            if (fault.isPresent()) {
                throw damaged(file, fault.get());
            }
            for (JsonNode problem : tree.path("problems")) {
                if (problem instanceof ObjectNode fields && problem.has("notJudged")) {
                    fields.set("notJudged", problem.has("skipped") ? problem.get("skipped") : migrate(problem));
                }
            }
            // Older judges confined nothing.
            Stream.concat(Stream.of(tree), tree.findParents("expected").stream())
                    .filter(holder -> holder.has("meter") || holder.has("limits"))
                    .forEach(holder -> ((ObjectNode) holder).putIfAbsent("confined", BooleanNode.FALSE));
            tree.findValues("evidence").forEach(JsonReport::addNewerFields);
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            throw damaged(file, StringUtils.abbreviate(ProgramOutput.firstLine(e.getOriginalMessage()), 200));
        }
    }

    /** Older judges wrote only the three excerpts. */
    private static void addNewerFields(JsonNode evidence) {
        if (evidence instanceof ObjectNode fields && !fields.has("diff")) {
            fields.put("errors", "").putNull("outputFile").putNull("errorsFile").putArray("diff");
        }
    }

    private static JsonNode migrate(JsonNode problem) {
        ArrayNode skipped = MAPPER.createArrayNode();
        for (JsonNode line : problem.path("notJudged")) {
            String[] parts = line.asText().split(": ", 2);
            skipped.addObject().put("name", parts.length == 2 ? parts[0] : "").put("reason", parts[parts.length - 1]);
        }
        return skipped;
    }

    private static JudgeException damaged(Path file, String cause) {
        return new JudgeException("is not a whole results file (" + cause + ")", "fetch or make it again").at(file);
    }
}
