package io.gridjudge.judge.goal.importer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.Problem.IoFiles;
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
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads what the Competitive Companion browser extension sends for one problem. */
final class CompanionFile {
    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(100)
            .maxTokenCount(100_000)
            .build();
    private static final Pattern NUMBERED_URL = Pattern.compile(".*/problems?/(\\d{1,20})/?([?#].*)?");

    private static final int MAX_NAME_LENGTH = 60;

    static ProblemDraft read(Path file) throws IOException {
        return parse(SavedText.read(file), file);
    }

    /** The file only names the text's origin. */
    static ProblemDraft parse(String json, Path file) {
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
        List<ProblemDraft.Case> samples = new ArrayList<>();
        for (JsonNode test : problem.path("tests")) {
            int number = samples.size() + 1;
            String input = test.path("input").textValue();
            String output = test.path("output").textValue();
            if (input == null || output == null) {
                String message = "test " + number + " needs the texts \"input\" and \"output\"";
                throw new JudgeException(message, "add what is missing").at(file);
            }
            samples.add(ProblemDraft.Case.sample(number, input, output));
        }
        String remedy = "add its validator in output_validator, and \"type: interactive\" to problem.yaml";
        Diagnostic interactive = Diagnostic.warning(file + " is an interactive problem", remedy);
        List<Diagnostic> warnings = problem.path("interactive").asBoolean() ? List.of(interactive) : List.of();
        Double millis = limit(file, problem, "timeLimit");
        Double seconds = millis == null ? null : millis / 1000;
        Double memory = limit(file, problem, "memoryLimit");
        IoFiles files = new IoFiles(fileName(file, problem.path("input")), fileName(file, problem.path("output")));
        var heading = new ProblemDraft.Heading(folderName(file, problem), text(problem, "name"), text(problem, "url"));
        return new ProblemDraft(heading, new ProblemDraft.Settings(seconds, memory, files), samples, warnings);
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

    /** The problem's number, which people also put in their solutions' names; else its title. */
    private static String folderName(Path file, JsonNode problem) {
        Matcher numbered = NUMBERED_URL.matcher(problem.path("url").asText());
        String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
        if (numbered.matches() || stem.matches("\\d{3,}")) {
            return numbered.matches() ? numbered.group(1) : stem;
        }
        return Stream.of(problem.path("name").asText(""), stem)
                .map(name -> Names.comparable(name).toLowerCase(Locale.ROOT))
                .map(name -> StringUtils.strip(
                        name.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceFirst("(.{" + MAX_NAME_LENGTH + "}).+", "$1"),
                        "-"))
                // The judge, or a build around it, gives these folders another meaning.
                .map(name -> name.replaceFirst("^(data|src|target)$", "$1-problem"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("problem");
    }
}
