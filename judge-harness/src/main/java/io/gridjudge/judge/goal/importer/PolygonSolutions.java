package io.gridjudge.judge.goal.importer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Files a Polygon package's solutions by their tags, with their graders and their languages. */
final class PolygonSolutions {
    private static final String MAY_TIME_OUT = "time_limit_exceeded_or_accepted";
    private static final String REJECTED = "rejected";
    private static final Map<String, String> FOLDER_BY_TAG = Map.of(
            "main",
            "accepted",
            "accepted",
            "accepted",
            "wrong-answer",
            "wrong_answer",
            "presentation-error",
            "wrong_answer",
            "time-limit-exceeded",
            "time_limit_exceeded",
            "time-limit-exceeded-or-accepted",
            MAY_TIME_OUT,
            "time-limit-exceeded-or-memory-limit-exceeded",
            "brute_force",
            "memory-limit-exceeded",
            "memory_limit_exceeded",
            "runtime-error",
            "run_time_error",
            REJECTED,
            REJECTED);

    private final PolygonFiles files;
    private final Map<String, Object> rules = new TreeMap<>();
    /** The name of the solution that makes the answers; empty if there is none. */
    String main = "";

    PolygonSolutions(PolygonFiles files) {
        this.files = files;
    }

    void copy(XmlElement problem, boolean checkerGivesPoints, NewFolder folder) throws IOException {
        for (XmlElement solution : problem.all("assets/solutions/solution")) {
            PolygonSource source = PolygonSource.of(solution);
            Optional<Path> file = files.take(source.path());
            String tag = solution.attribute("tag");
            String kind = FOLDER_BY_TAG.get(tag);
            if (file.isEmpty()) {
                files.lose("the solution " + source.path() + ", which is not in the package", "");
            } else if (kind == null) {
                folder.copy(file.get(), "solution/" + source.fileName());
                files.lose(
                        "the tag \"" + tag + "\" of " + source.fileName()
                                + ", which lies in solution/ and is not judged",
                        "");
            } else {
                String name = kind + "/" + source.fileName();
                folder.copy(file.get(), "submissions/" + name);
                main = tag.equals("main") ? name : main;
                source.pythonVariant().ifPresent(language -> rules.put(name, Map.of("language", language)));
                addRule(kind, checkerGivesPoints);
            }
            if (!solution.all("extra-tags/extra-tag").isEmpty()) {
                files.lose("the tags of " + source.fileName() + " for single groups", "give them in submissions.yaml");
            }
        }
        folder.writeSettings("submissions/submissions.yaml", rules);
    }

    private void addRule(String kind, boolean checkerGivesPoints) {
        if (kind.equals(MAY_TIME_OUT)) {
            rules.put(kind, Map.of("permitted", List.of("AC", "TLE")));
        }
        if (kind.equals(REJECTED) && checkerGivesPoints && rules.put(kind, Map.of("required", List.of())) == null) {
            files.lose(
                    "that the rejected solutions have to fail, since a case with fewer points is AC here",
                    "give their scores in submissions.yaml");
        }
    }
}
