package io.gridjudge.judge.format.cases;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the Competitive Companion browser extension sends for one problem, and cph keeps. A text that is not given is empty. */
public record CompanionFile(
        Path file,
        String title,
        String contest,
        String url,
        @Nullable Double seconds,
        @Nullable Double mebibytes,
        IoFiles ioFiles,
        boolean isInteractive,
        List<Sample> samples) {
    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(100)
            .maxTokenCount(100_000)
            .build();

    public record Sample(String input, String answer) {}

    public static CompanionFile read(Path file) throws IOException {
        return parse(SavedText.read(file), file);
    }

    /** The file only names the text's origin. */
    public static CompanionFile parse(String json, Path file) {
        JsonNode problem;
        try {
            problem = new ObjectMapper(
                            JsonFactory.builder().streamReadConstraints(LIMITS).build())
                    .readTree(json);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            Diagnostic fault = Diagnostic.error("not valid JSON: " + e.getOriginalMessage(), "save it again");
            throw new JudgeException(ui -> fault.at(file, line));
        }
        if (!problem.path("tests").isArray()) {
            String remedy = "give a file as Competitive Companion sends it, with one problem";
            throw new JudgeException("has no list \"tests\"", remedy).at(file);
        }
        List<Sample> samples = new ArrayList<>();
        for (JsonNode test : problem.path("tests")) {
            int number = samples.size() + 1;
            String input = test.path("input").textValue();
            String output = test.path("output").textValue();
            if (input == null || output == null) {
                String message = "test " + number + " needs the texts \"input\" and \"output\"";
                throw new JudgeException(message, "add what is missing").at(file);
            }
            // cph keeps a case that was opened and never filled in.
            if (!(input + output).isBlank()) {
                samples.add(new Sample(input, output));
            }
        }
        Double millis = limit(file, problem, "timeLimit");
        Double seconds = millis == null ? null : millis / 1000;
        Double memory = limit(file, problem, "memoryLimit");
        // Where a pattern names the input, solvers download it and upload their output. Their programs use the streams.
        IoFiles files = problem.path("input").path("type").asText().equals("regex")
                ? IoFiles.STANDARD
                : new IoFiles(fileName(file, problem.path("input")), fileName(file, problem.path("output")));
        return new CompanionFile(
                file,
                text(problem, "name"),
                text(problem, "group"),
                text(problem, "url"),
                seconds,
                memory,
                files,
                problem.path("interactive").asBoolean(),
                samples);
    }

    private static String text(JsonNode problem, String key) {
        return StringUtils.left(problem.path(key).asText(""), 500);
    }

    private static @Nullable Double limit(Path file, JsonNode problem, String key) {
        if (!problem.hasNonNull(key)) {
            return null;
        }
        double limit = problem.path(key).asDouble();
        if (!(limit > 0 && limit <= 1_000_000)) {
            throw new JudgeException(key + " is " + problem.path(key), "give a number above 0, up to 1000000").at(file);
        }
        return limit;
    }

    private static @Nullable String fileName(Path file, JsonNode stream) {
        String name = stream.path("type").asText().equals("file")
                ? stream.path("fileName").textValue()
                : null;
        if (name != null && !IoFiles.isPlainName(name)) {
            throw new JudgeException("\"" + name + "\" is no plain file name", "give one without a folder").at(file);
        }
        return name;
    }
}
