package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Imports problems of an archive: those that are named, or else all that the user has a solution for and no folder. */
record ArchiveImport(TestcaseArchive archive, ProblemImporter importer, Call call) {
    private static final int MAX_NAMED = 200;

    /** Takes comma-separated names. Each problem appears whole or not at all, so a later call goes on where this one has ended. */
    AuthoringResult run(@Nullable String named) throws IOException {
        if (named != null && !named.contains(",")) {
            ProblemImporter.checkedName(Option.PROBLEM, named);
            Path folder = archive.folderOf(named)
                    .orElseThrow(() -> new JudgeException(
                            Option.PROBLEM,
                            "the archive has no problem " + named,
                            "give a number of BOJ, or a path below its folder testcase"));
            return AuthoringResult.of(importer.makeFromPackage(named, problemAt(folder), call), List.of());
        }
        List<String> wanted = named == null
                ? solvedWithoutFolder()
                : Globs.split(named).stream().distinct().toList();
        List<String> toMake = new ArrayList<>();
        List<String> lacking = new ArrayList<>();
        for (String name : wanted) {
            if (archive.folderOf(named == null ? name : ProblemImporter.checkedName(Option.PROBLEM, name))
                    .isEmpty()) {
                lacking.add(name);
            } else if (!ProblemImporter.isTaken(importer.folderFor(name))) {
                toMake.add(name);
            }
        }
        return makeAll(toMake, lacking);
    }

    private List<String> solvedWithoutFolder() {
        if (!call.source.hasOutsideSources()) {
            throw new JudgeException(
                    "the archive holds many problems",
                    ui -> "name one with " + ui.flag(Option.PROBLEM) + ", or say where your solutions are with "
                            + ui.flag(Option.SOURCES));
        }
        ProblemFolders folders = new ProblemFolders(call.source, call::newFile);
        return folders.names().stream()
                .filter(name -> !folders.hasFolder(name))
                .sorted(Names.IN_NATURAL_ORDER)
                .toList();
    }

    private AuthoringResult makeAll(List<String> names, List<String> lacking) throws IOException {
        call.info("Importing " + Quantities.count(names.size(), "problem"));
        Set<Path> made = new ConcurrentSkipListSet<>();
        Map<String, Diagnostic> failures = new ConcurrentSkipListMap<>(Names.IN_NATURAL_ORDER);
        call.workers.inParallel(names, name -> {
            try {
                made.add(importer.writePackage(
                        name, problemAt(archive.folderOf(name).orElseThrow()), call, name));
            } catch (JudgeException | IOException | UncheckedIOException e) {
                call.engine.runner.checkNotCancelled();
                Diagnostic failure =
                        JudgeException.of(e).diagnostic(call.frontEnd).about(name);
                failures.put(name, failure);
                call.diagnostic(failure);
            }
            call.progress("Imported " + made.size() + " of " + names.size()
                    + (failures.isEmpty() ? "" : "; " + failures.size() + " failed"));
            return name;
        });
        if (!lacking.isEmpty()) {
            call.warn(
                    "The archive lacks " + Quantities.count(lacking.size(), "problem") + ": "
                            + Shortlist.inOneLine(lacking, MAX_NAMED),
                    "their solutions are only compiled, until you give them cases");
        }
        call.info("Imported " + Quantities.count(made.size(), "problem") + ". Next: run "
                + call.frontEnd.command(Goal.VERIFY, Map.of()));
        return AuthoringResult.of(List.copyOf(made), List.copyOf(failures.values()));
    }

    private ProblemPackage problemAt(Path folder) throws IOException {
        if (!archive.holds(folder)) {
            throw new JudgeException("is a link that points outside the archive", "put the folder itself in its place")
                    .at(folder);
        }
        return new TestcaseProblem(SourceTree.of(folder, folder));
    }
}
