package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The paths that have one key, and so make one case if there is one of each kind. This is the one rule of pairing, for
 * folders that are judged where they lie and for imports.
 */
public record CasePair(String key, List<String> inputs, List<String> answers) {
    private static final Pattern ROLE_FOLDER = Pattern.compile("(?i)(?<![^/])(" + CaseFileName.ROLE + ")/");
    // COCI calls its samples cake.dummy.in.1.
    private static final Pattern SAMPLE =
            Pattern.compile("(?is)((.*[^\\p{L}])?(samples?|examples?|예제)|.*\\.dummy)([^\\p{L}].*)?");
    private static final Pattern SECRET = Pattern.compile("(?is)(.*[^\\p{L}])?(secret|hidden|private)([^\\p{L}].*)?");

    /** Takes paths with slashes. Returns a pair for each key that has an input. */
    public static List<CasePair> among(Set<String> paths) {
        Map<String, Integer> namesakes = new HashMap<>();
        paths.forEach(path -> namesakes.merge(withoutRoleFolders(path), 1, Integer::sum));
        boolean hasPolygonAnswers = paths.stream().anyMatch(path -> path.matches("(?s)(.*/)?\\d+\\.a"));
        Map<String, List<String>> inputs = new TreeMap<>();
        Map<String, List<String>> answers = new HashMap<>();
        Map<String, List<String>> outputs = new HashMap<>();
        for (String path : new TreeSet<>(paths)) {
            boolean isBareInput = paths.contains(path + ".a") || (hasPolygonAnswers && path.matches("(?s)(.*/)?\\d+"));
            CaseFileName.of(path, namesakes.getOrDefault(withoutRoleFolders(path), 0) > 1, isBareInput)
                    .ifPresent(name -> (name.isInput() ? inputs : name.isAns() ? answers : outputs)
                            .computeIfAbsent(name.key(), absent -> new ArrayList<>())
                            .add(path));
        }
        outputs.forEach(answers::putIfAbsent);
        return inputs.entrySet().stream()
                .map(input ->
                        new CasePair(input.getKey(), input.getValue(), answers.getOrDefault(input.getKey(), List.of())))
                .toList();
    }

    private static String withoutRoleFolders(String path) {
        return ROLE_FOLDER.matcher(path).replaceAll("");
    }

    /** Students are shown a sample, so a name that says both is a secret. */
    public static boolean marksSample(String name) {
        return SAMPLE.matcher(name).matches() && !marksSecret(name);
    }

    public static boolean marksSecret(String name) {
        return SECRET.matcher(name).matches();
    }

    public boolean hasAnswer() {
        return !answers.isEmpty();
    }

    public String input() {
        return inputs.get(0);
    }

    public String answer() {
        return answers.get(0);
    }

    /** Throws {@link JudgeException}, placed at the origin, unless it has one input and one answer. */
    public void requireOneOfEach(Path origin) {
        if (!hasAnswer()) {
            String remedy = "add it, or take the input out and give it to ";
            throw new JudgeException(input() + " has no answer", ui -> remedy + ui.name(Goal.ADD)).at(origin);
        }
        if (inputs.size() > 1 || answers.size() > 1) {
            String other = inputs.get(inputs.size() - 1) + " with " + answers.get(answers.size() - 1);
            throw new JudgeException(
                            "one case pairs in two ways: " + input() + " with " + answer() + ", or " + other,
                            "remove or rename one of the files")
                    .at(origin);
        }
    }
}
