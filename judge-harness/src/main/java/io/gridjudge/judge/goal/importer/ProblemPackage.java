package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A setter's whole problem, with its solutions and its checker, in one of the formats that can be imported. */
interface ProblemPackage {
    /** The files and folders by which the formats are known. */
    String MARKERS = "problem\\.(xml|yaml)|domjudge-problem\\.ini|submissions|metadata\\.yaml|correct(_[^/]*)?\\.\\w+";

    /** What every import has in its {@code judge.yaml}, since its programs are a stranger's. */
    Map<String, String> CONFINED = Map.of("sandbox", "on");

    /** Returns the name that it suggests for its folder. */
    String folderName();

    /** Returns a warning for each part that is not carried over. */
    List<Diagnostic> writeTo(NewFolder folder, Call call) throws IOException;

    /** Finds the one package among some files, at any depth. */
    static Optional<ProblemPackage> in(SourceTree tree) throws IOException {
        List<String> folders = new ArrayList<>();
        List<ProblemPackage> found = new ArrayList<>();
        for (String folder : candidates(tree)) {
            // A package may hold anything, even another.
            if (folders.stream().noneMatch(folder::startsWith)) {
                SourceTree below = tree.below(folder);
                Optional<ProblemPackage> own = IcpcPackage.isAt(below)
                        ? Optional.of(new IcpcPackage(below, folder))
                        : PolygonPackage.at(below);
                own = own.isPresent() ? own : TestcaseProblem.at(below);
                own.ifPresent(one -> {
                    folders.add(folder);
                    found.add(one);
                });
            }
        }
        if (found.size() > 1) {
            throw tree.fault(
                    "holds " + found.size() + " problems: " + Shortlist.inOneLine(folders, 5),
                    "import the folder of each by itself");
        }
        return found.stream().findFirst();
    }

    /** Returns the folders that have a marker, the outer ones first. */
    private static SortedSet<String> candidates(SourceTree tree) {
        Pattern marked = Pattern.compile("(?s)(|.*?/)(" + MARKERS + ")(/.*)?");
        return tree.files().keySet().stream()
                .map(marked::matcher)
                .filter(Matcher::matches)
                .map(path -> path.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
