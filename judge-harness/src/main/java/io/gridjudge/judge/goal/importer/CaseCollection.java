package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.cases.CasePair;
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
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/** Pairs the inputs and answers of a folder or a zip file. */
final class CaseCollection {
    private static final int MAX_NAMED = 5;

    static ProblemDraft of(SourceTree tree) {
        Path origin = tree.origin();
        Map<String, IOSupplier<InputStream>> files = new TreeMap<>();
        tree.files().forEach((path, file) -> files.put(path, () -> Files.newInputStream(file)));
        files.keySet().removeIf(path -> path.matches("(?s)(.*/)?\\..*"));
        List<CasePair> pairs = CasePair.among(files.keySet());
        if (pairs.isEmpty()) {
            String remedy = "name them like 1.in and 1.out, input1.txt and output1.txt, or I.1 and O.1";
            throw new JudgeException("holds no case", remedy).at(origin);
        }
        String common = StringUtils.getCommonPrefix(
                        pairs.stream().map(CasePair::key).toArray(String[]::new))
                .replaceFirst("(?s)[^/]*$", "");
        List<Case> cases = new ArrayList<>();
        for (CasePair pair : pairs) {
            pair.requireOneOfEach(origin);
            cases.add(new Case(
                    caseName(pair.key(), common),
                    Objects.requireNonNull(files.remove(pair.input())),
                    Objects.requireNonNull(files.remove(pair.answer()))));
        }
        String leftOut = Shortlist.inOneLine(List.copyOf(files.keySet()), MAX_NAMED);
        Diagnostic warning = Diagnostic.warning("Left out, as part of no case: " + leftOut, "");
        return ProblemDraft.of(cases, files.isEmpty() ? List.of() : List.of(warning));
    }

    private static String caseName(String key, String commonFolder) {
        String name = key.substring(commonFolder.length());
        boolean isSample = !CasePair.marksSecret(key)
                && (CasePair.marksSample(name) || commonFolder.matches("(?is)(.*/)?samples?/"));

        return (isSample ? "sample/" : "secret/") + name.replaceFirst("^(samples?|secret)/", "");
    }
}
