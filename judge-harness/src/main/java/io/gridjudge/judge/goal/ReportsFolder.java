package io.gridjudge.judge.goal;

import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Recognises the judge's reports where they have no markers: in a folder of an earlier release, or in a copy without its hidden files. */
public final class ReportsFolder {
    private static final String USUAL_NAME = "judge-reports";
    private static final String JSON_NAME = "(results(-\\d+-of-\\d+)?|comparison|audit|stress)\\.json";
    private static final String JSON_START = "\\{\\s*\"formatVersion\"\\s*:\\s*\\d+,\\s*\"(shard|meter|seed)\"";

    private static final String GENERATOR = "<meta name=\"generator\" content=\"GridJudge\">";
    // By its name, how a file starts that no other tool writes.
    private static final Map<String, String> DISTINCT_STARTS = Map.of(
            JSON_NAME,
            JSON_START,
            "index\\.html",
            "<!DOCTYPE html>.*<title>GridJudge report</title>",
            "profile\\.html",
            "<!DOCTYPE html>.*(async-profiler|" + GENERATOR + ")");

    // These count only beside one of those.
    private static final Map<String, String> OTHER_STARTS = Map.of(
            "(summary|comparison)\\.md",
            "## (Judging \\w+|Could not judge|Gradebook|Comparison|Audit|Stress test)",
            "(results|comparison)\\.csv",
            "\uFEFFproblem,solution,(verdict,passed|rank,cpuMillis),",
            "gradebook\\.csv",
            "\uFEFFstudent,",
            "(students|details)/[^/]+\\.html",
            "<!DOCTYPE html>.*" + GENERATOR,
            "TEST-judge\\.xml",
            "<\\?xml[^>]*>\\s*<testsuites>",
            "counterexample\\.(in|ans)",
            "",
            "audit/.+/(\\d+|heavy|disagreement)\\.(in|ans)",
            "",
            "failed-outputs/[^/]+/[^/]+/[^/]+\\.(out|err|txt)",
            "");

    private ReportsFolder() {}

    /** Is to be called before anything in the folder is replaced or deleted. */
    public static void adoptReportsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        List<Path> files = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            entries.forEach(files::add);
        }
        boolean isUnmarked = !Files.exists(folder.resolve(OwnFiles.MARKERS));
        // People copy a shard's results into the folder.
        List<Path> found = matching(folder, files, isUnmarked ? DISTINCT_STARTS : Map.of(JSON_NAME, JSON_START));
        if (isUnmarked && (!found.isEmpty() || folder.endsWith(USUAL_NAME))) {
            Stream.of("audit", "failed-outputs", "students", "details")
                    .map(folder::resolve)
                    .filter(Files::isDirectory)
                    .forEach(below -> files.addAll(FileTrees.files(below)));
            found.addAll(matching(folder, files, OTHER_STARTS));
            Files.createDirectories(folder.resolve(OwnFiles.MARKERS));
        }
        for (Path file : found) {
            OwnFiles.adopt(file);
        }
    }

    private static List<Path> matching(Path folder, List<Path> files, Map<String, String> startsByName)
            throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path file : files) {
            String name = FilenameUtils.separatorsToUnix(folder.relativize(file).toString());
            for (Map.Entry<String, String> kind : startsByName.entrySet()) {
                if (name.matches(kind.getKey())
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && Pattern.compile(kind.getValue(), Pattern.DOTALL)
                                .matcher(ProgramOutput.head(file))
                                .lookingAt()) {
                    found.add(file);
                }
            }
        }
        return found;
    }
}
