package io.gridjudge.judge.importer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.IoFiles;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads what the Competitive Companion browser extension sends for one problem. */
final class CompanionFile {
    private static final Pattern NUMBERED_URL = Pattern.compile(".*/problems?/(\\d+)/?([?#].*)?");

    private CompanionFile() {}

    static ProblemDraft read(Path file) throws IOException {
        JsonNode problem;
        try {
            problem = new ObjectMapper().readTree(SavedText.read(file));
        } catch (JacksonException e) {
            throw new JudgeException(
                    file + (e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr()) + ": not valid JSON: "
                            + e.getOriginalMessage() + "; save it again");
        }
        if (!problem.path("tests").isArray()) {
            throw new JudgeException(
                    file + ": has no list \"tests\"; give a file as Competitive Companion sends it, with one problem");
        }
        List<ProblemDraft.Case> samples = new ArrayList<>();
        for (JsonNode test : problem.path("tests")) {
            if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
                throw new JudgeException(file + ": test " + (samples.size() + 1)
                        + " needs the texts \"input\" and \"output\"; add what is missing");
            }
            samples.add(ProblemDraft.Case.sample(
                    samples.size() + 1,
                    test.path("input").asText(),
                    test.path("output").asText()));
        }
        List<String> warnings = problem.path("interactive").asBoolean()
                ? List.of(
                        file
                                + " is an interactive problem; add its validator in output_validator, and \"type: interactive\" to problem.yaml")
                : List.of();
        Double millis = limit(file, problem, "timeLimit");
        return new ProblemDraft(
                folderName(file, problem),
                problem.path("name").asText(""),
                millis == null ? null : millis / 1000,
                limit(file, problem, "memoryLimit"),
                new IoFiles(fileName(problem.path("input")), fileName(problem.path("output"))),
                samples,
                warnings);
    }

    private static @Nullable Double limit(Path file, JsonNode problem, String key) {
        if (!problem.hasNonNull(key)) {
            return null;
        }
        double limit = problem.path(key).asDouble();
        if (!(limit > 0 && limit <= 1_000_000)) {
            throw new JudgeException(
                    file + ": " + key + " is " + problem.path(key) + "; give a number above 0 and at most 1000000");
        }
        return limit;
    }

    private static @Nullable String fileName(JsonNode stream) {
        return stream.path("type").asText().equals("file")
                ? stream.path("fileName").textValue()
                : null;
    }

    /** The problem's number, which people also put in their solutions' names; else its title. */
    private static String folderName(Path file, JsonNode problem) {
        Matcher numbered = NUMBERED_URL.matcher(problem.path("url").asText());
        String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
        if (numbered.matches() || stem.matches("\\d{3,}")) {
            return numbered.matches() ? numbered.group(1) : stem;
        }
        return Stream.of(problem.path("name").asText(""), stem)
                .map(name -> Names.comparable(name)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceAll("^-|-$", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("problem");
    }
}
