package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.FormatVersion;
import io.gridjudge.judge.result.Glob;
import io.gridjudge.judge.result.Requirement;
import io.gridjudge.judge.result.Verdict;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** DOMjudge's comment in a source, as in {@code @EXPECTED_RESULTS@: CORRECT, TIMELIMIT}. One of its verdicts is to be the solution's. */
final class ExpectedResults {
    private static final Pattern LINE = Pattern.compile("(?i)@EXPECTED_RESULTS@:(.*)");
    private static final Map<String, List<Verdict>> BY_WORD = Map.of(
            "CORRECT|ACCEPTED", List.of(Verdict.AC),
            "WRONG.ANSWER|NO.OUTPUT", List.of(Verdict.WA),
            "TIMELIMIT|TIME.LIMIT.EXCEEDED", List.of(Verdict.TLE),
            "RUN.ERROR|RUN.TIME.ERROR", FormatVersion.CRASHES,
            "MEMORY.LIMIT(.EXCEEDED)?", List.of(Verdict.MLE),
            "OUTPUT.LIMIT(.EXCEEDED)?", List.of(Verdict.OLE),
            "COMPILER.ERROR", List.of(Verdict.CE));

    /** Takes a program's file or folder. */
    static List<Verdict> in(Path program) {
        String words = Folders.sourceTexts(program)
                .flatMap(text -> LINE.matcher(text).results())
                .findFirst()
                .map(line -> line.group(1).toUpperCase(Locale.ROOT))
                .orElse("");
        return BY_WORD.entrySet().stream()
                .filter(word -> Pattern.compile("\\b(" + word.getKey() + ")\\b")
                        .matcher(words)
                        .find())
                .flatMap(word -> word.getValue().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** DOMjudge stops at the first failure, so a solution that has to fail may also fail otherwise. The comment can only widen what a folder expects. */
    static Requirement rule(List<Verdict> announced, Optional<Requirement> ofFolder) {
        boolean mayPass = announced.contains(Verdict.AC);
        Set<Verdict> permitted = EnumSet.copyOf(announced);
        Set<Verdict> required = EnumSet.copyOf(announced);
        if (ofFolder.isPresent()) {
            Requirement rule = ofFolder.get();
            if (Collections.disjoint(announced, rule.required().isEmpty() ? List.of(Verdict.AC) : rule.required())) {
                return rule;
            }
            permitted.addAll(rule.permitted());
            required.addAll(rule.required());
        } else if (!mayPass && !announced.equals(List.of(Verdict.CE))) {
            permitted.addAll(FormatVersion.ANY_RUN);
        }
        return new Requirement(Glob.ALL, List.copyOf(permitted), mayPass ? List.of() : List.copyOf(required), "", null);
    }
}
