package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A package of the ICPC format. That is the judge's own, so its files are copied. It is only told to be confined, and to be a package. */
record IcpcPackage(SourceTree tree, String topFolder) implements ProblemPackage {
    /** Other judges have a {@code problem.yaml} too, but keep their cases elsewhere. */
    static boolean isAt(SourceTree tree) {
        boolean hasSettings = Stream.of("problem.yaml", "domjudge-problem.ini").anyMatch(tree.files()::containsKey);
        return (tree.hasFolder("data/") && tree.hasFolder("submissions/"))
                || (hasSettings && Stream.of("data/sample/", "data/secret/").anyMatch(tree::hasFolder));
    }

    @Override
    public String folderName() {
        String own = FilenameUtils.getName(StringUtils.chop(topFolder));
        String file = "" + tree.origin().toAbsolutePath().normalize().getFileName();
        return own.isEmpty() ? file.replaceFirst("(?i)\\.(zip|kpp)$", "") : own;
    }

    @Override
    public List<Diagnostic> writeTo(NewFolder folder, Call call) throws IOException {
        for (Map.Entry<String, Path> file : tree.files().entrySet()) {
            folder.copy(file.getValue(), file.getKey());
        }
        folder.overrideSettings("judge.yaml", CONFINED);
        if (!ProblemFolders.isPackage(folder.path)) {
            folder.overrideSettings("problem.yaml", Map.of("problem_format_version", "legacy"));
        }
        return List.of();
    }
}
