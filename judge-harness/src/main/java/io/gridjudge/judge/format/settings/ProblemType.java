package io.gridjudge.judge.format.settings;

import java.util.ArrayList;
import java.util.List;

/** The kind of a problem, from {@code type} and the legacy {@code validation}. A custom one has its own validator. */
public record ProblemType(
        boolean scoring, boolean interactive, boolean multiPass, boolean custom, boolean validatorScores) {
    public static ProblemType of(Yaml problem) {
        List<String> words = new ArrayList<>();
        problem.get("type").ifPresent(type -> {
            words.addAll(type.wordsFrom(List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer")));
            type.requireSupported(!words.contains("submit-answer"), "the type submit-answer");
            boolean both = words.contains("pass-fail") && words.contains("scoring");
            type.require(!both, "a problem is either pass-fail or scoring", "keep one");
        });
        problem.get("validation").ifPresent(validation -> words.addAll(validationWords(validation)));
        boolean interactive = words.contains("interactive");
        boolean multiPass = words.contains("multi-pass");
        boolean custom = words.contains("custom") || interactive || multiPass;
        return new ProblemType(words.contains("scoring"), interactive, multiPass, custom, words.contains("score"));
    }

    private static List<String> validationWords(Yaml validation) {
        if (!validation.isMap()) {
            return validation.wordsFrom(List.of("default", "custom", "interactive", "multi-pass", "score"));
        }
        // An early draft has switches here.
        validation.requireKeys(List.of("interactive", "multi-pass", "multipass", "scoring"));
        return validation.entries().entrySet().stream()
                .filter(entry -> entry.getValue()
                        .asBoolean()
                        .orElseGet(() -> entry.getValue().oneOf("true", "false").equals("true")))
                .map(entry -> entry.getKey().replace("multipass", "multi-pass").replace("scoring", "score"))
                .toList();
    }
}
