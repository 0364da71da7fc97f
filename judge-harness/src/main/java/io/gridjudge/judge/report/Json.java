package io.gridjudge.judge.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.result.Comparison;
import io.gridjudge.judge.result.Results;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Writes and reads the stored reports, whose fields are those of their records. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .withConfigOverride(
                    List.class, lists -> lists.setSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL)))
            .build();

    private Json() {}

    static void write(Object report, OutputStream out) throws IOException {
        MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, report);
    }

    static Results readResults(Path file) throws IOException {
        return read(file, Results.class, Results.FORMAT_VERSION);
    }

    static Comparison readComparison(Path file) throws IOException {
        return read(file, Comparison.class, Comparison.FORMAT_VERSION);
    }

    private static <T> T read(Path file, Class<T> type, int newestVersion) throws IOException {
        try {
            JsonNode tree = MAPPER.readTree(file.toFile());
            int version = tree.path("formatVersion").asInt();
            if (version > newestVersion) {
                throw new JudgeException(file + ": has format version " + version + "; use a newer judge to read it");
            }
            if (version < 1) {
                throw damaged(file, "it has no formatVersion");
            }
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            throw damaged(file, e.getOriginalMessage());
        }
    }

    private static JudgeException damaged(Path file, String cause) {
        return new JudgeException(file + ": is not a whole results file (" + cause + "); fetch or make it again");
    }
}
