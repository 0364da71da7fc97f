package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.goal.importer.ProblemDraft.Case;
import io.gridjudge.judge.text.Shortlist;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/** Pairs the inputs and answers of a folder or a zip file. */
final class CaseCollection {
    private static final int MAX_NAMED = 5;
    private static final Pattern SAMPLE = Pattern.compile("(?is)(.*[^\\p{L}])?(samples?|examples?|예제)([^\\p{L}].*)?");

    static ProblemDraft of(SourceTree tree) {
        Path origin = tree.origin();
        Map<String, IOSupplier<InputStream>> files = new TreeMap<>();
        tree.files().forEach((path, file) -> files.put(path, () -> Files.newInputStream(file)));
        files.keySet().removeIf(path -> path.matches("(?s)(.*/)?\\..*"));
        Map<String, String> inputs = new TreeMap<>();
        Map<String, String> answers = new TreeMap<>();
        Map<String, String> outputs = new TreeMap<>();
        for (String path : files.keySet()) {
            CaseFileName.of(path, files.keySet()).ifPresent(name -> {
                String other = (name.isInput() ? inputs : name.isAns() ? answers : outputs).put(name.key(), path);
                if (other != null) {
                    String message = other + " and " + path + " would be the same file of one case";
                    throw new JudgeException(message, "remove or rename one").at(origin);
                }
            });
        }
        outputs.forEach(answers::putIfAbsent);
        if (inputs.isEmpty()) {
            String remedy = "name them like 1.in and 1.out, input1.txt and output1.txt, or I.1 and O.1";
            throw new JudgeException("holds no case", remedy).at(origin);
        }
        String common = StringUtils.getCommonPrefix(inputs.keySet().toArray(String[]::new))
                .replaceFirst("(?s)[^/]*$", "");
        List<Case> cases = new ArrayList<>();
        inputs.forEach((key, input) -> {
            IOSupplier<InputStream> answer = files.remove(answers.getOrDefault(key, ""));
            if (answer == null) {
                String remedy = "add it, or take the input out and give it to ";
                throw new JudgeException(input + " has no answer", ui -> remedy + ui.name(Goal.ADD)).at(origin);
            }
            cases.add(new Case(caseName(key, common), Objects.requireNonNull(files.remove(input)), answer));
        });
        String leftOut = Shortlist.inOneLine(List.copyOf(files.keySet()), MAX_NAMED);
        Diagnostic warning = Diagnostic.warning("Left out, as part of no case: " + leftOut, "");
        return ProblemDraft.of(cases, files.isEmpty() ? List.of() : List.of(warning));
    }

    private static String caseName(String key, String commonFolder) {
        String name = key.substring(commonFolder.length());
        boolean isSample = SAMPLE.matcher(name).matches() || commonFolder.matches("(?is)(.*/)?samples?/");

        return (isSample ? "sample/" : "secret/") + name.replaceFirst("^(samples?|secret)/", "");
    }
}
