package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Decimals;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The files of a Polygon package. It keeps track of what has been taken, so that the rest can be listed. */
final class PolygonFiles {
    private static final int MAX_NAMED = 8;
    // What Polygon derives from the other files, or adds to build the package on Windows.
    private static final Pattern DERIVED = Pattern.compile(
            "(?is).*\\.(exe|desc)|(doall|wipe|scripts/.*)\\.(sh|bat)|statement-sections/.*|tags|problem\\.xml|\\..*|files/CrossRun\\.jar");

    final SourceTree tree;
    private final Set<String> taken = new HashSet<>();
    private final List<Diagnostic> losses = new ArrayList<>();

    PolygonFiles(SourceTree tree) {
        this.tree = tree;
    }

    /** Takes a path as {@code problem.xml} gives it. */
    Optional<Path> take(String given) throws IOException {
        String path = FilenameUtils.normalize(given, true);
        Path file = path == null ? null : tree.files().get(path);
        if (path == null
                || FilenameUtils.getPrefixLength(path) != 0
                || (file != null && !file.toRealPath().startsWith(tree.root().toRealPath()))) {
            throw fault(given + " points outside the package", "put the file itself in the package");
        }
        taken.add(path);
        return Optional.ofNullable(file);
    }

    Path require(String path) throws IOException {
        return take(path).orElseThrow(() -> missing(path));
    }

    JudgeException missing(String path) {
        return fault(
                path.isEmpty() ? "a program has no source" : path + " is not in the package",
                "add it, or download the package again");
    }

    /** For a fault in what {@code problem.xml} says. */
    JudgeException fault(String message, String remedy) {
        return tree.fault("problem.xml: " + message, remedy);
    }

    /** Takes the number's name, and its text. */
    BigDecimal number(String name, String text, long max) {
        return Decimals.parse(text)
                .filter(number -> number.signum() >= 0
                        && Math.abs(number.scale()) <= 20
                        && number.compareTo(BigDecimal.valueOf(max)) <= 0)
                .orElseThrow(() -> fault(name + " is \"" + text + '"', "give a number from 0 to " + max));
    }

    /** Notes a part of the package that the problem will lack. */
    void lose(String what, String remedy) {
        losses.add(Diagnostic.warning("Not carried over: " + what, remedy));
    }

    /** Is to be called last, with the paths of the compiled programs, which are of no use here. */
    List<Diagnostic> losses(Set<String> binaries) {
        List<String> rest = tree.files().keySet().stream()
                .filter(path -> !taken.contains(path)
                        && !binaries.contains(path)
                        && !DERIVED.matcher(path).matches())
                .map(path -> path.replaceFirst("(?<=/)\\d+(\\.[ao])?$", "*"))
                .distinct()
                .toList();
        if (!rest.isEmpty()) {
            lose("the files " + Shortlist.inOneLine(rest, MAX_NAMED), "");
        }
        return List.copyOf(losses);
    }
}
