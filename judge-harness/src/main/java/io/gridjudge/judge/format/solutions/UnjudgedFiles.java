package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Solution;
import io.gridjudge.judge.text.Names;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The files of a problem that look like solutions and are not judged, each with what to do about it. */
public final class UnjudgedFiles {
    private final CodeReader code;
    private final Map<Path, Diagnostic> reasons = new LinkedHashMap<>();
    private final Map<Path, String> misplaced = new LinkedHashMap<>();

    UnjudgedFiles(CodeReader code) {
        this.code = code;
    }

    void add(Path location, Diagnostic reason) {
        reasons.put(location, reason);
    }

    /** For a source in a folder in which no solutions are looked for. */
    void addMisplaced(Path file, String name) {
        misplaced.put(file, name);
    }

    /** Leaves out those that one of the solutions is, or uses. */
    public List<Diagnostic> besides(List<Solution> solutions) {
        if (reasons.isEmpty() && misplaced.isEmpty()) {
            return List.of();
        }
        NavigableSet<String> used = new TreeSet<>();
        code.shared().values().forEach(file -> used.add(file.toString()));
        for (Solution solution : solutions) {
            if (solution.code() instanceof Code.Sources sources) {
                Stream.of(sources.own(), sources.helpers())
                        .forEach(files -> files.values().forEach(file -> used.add(file.toString())));
            }
        }
        Predicate<Path> isUsed = path -> used.contains(path.toString())
                || Objects.toString(used.ceiling(path + File.separator), "").startsWith(path + File.separator);
        reasons.keySet().removeIf(isUsed);
        misplaced.keySet().removeIf(isUsed);
        List<Diagnostic> all = new ArrayList<>(adviceOnMisplaced());
        all.addAll(reasons.values());
        return all;
    }

    private List<Diagnostic> adviceOnMisplaced() {
        List<Diagnostic> advice = new ArrayList<>();
        List<Code.Sources> programs = new ArrayList<>();
        misplaced.forEach((file, name) -> {
            try {
                programs.add(code.withHelpers(code.solution(file, null, null)));
            } catch (CodeReader.UnrunnableException e) {
                advice.add(Diagnostic.warning(e.reason, e.remedy + ", and move it to submissions/accepted")
                        .about(name));
            } catch (JudgeException e) {
                advice.add(e.diagnostic(FrontEnd.LIBRARY).about(name));
            }
        });
        for (Code.Sources program : code.helpers().withoutHelpers(programs, Function.identity())) {
            advice.add(adviceOn(program).about(Objects.requireNonNull(misplaced.get(program.location()))));
        }
        return advice;
    }

    private Diagnostic adviceOn(Code.Sources program) {
        if (code.helpers().lacksMain(program)) {
            return Diagnostic.warning(
                    "it has no main, and no solution uses it", "use it from a solution, or remove it");
        }
        String path = Names.below(code.problem(), program.location());
        return Diagnostic.warning(
                "",
                program.helpers().isEmpty()
                        ? "move it to submissions/accepted"
                        : "it needs the files beside it, so name it in judge.yaml, as in \"solutions: [{source: '"
                                + path.replace("'", "''") + "'}]\"");
    }
}
