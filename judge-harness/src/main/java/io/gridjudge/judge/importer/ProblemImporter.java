package io.gridjudge.judge.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.BrokenProblemException;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.report.Console;
import io.gridjudge.judge.report.RerunCommand;
import io.gridjudge.judge.text.ControlChars;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes problem folders, empty or from what a contest hands out.
 *
 * @param withMain whether a single problem gets a {@code Main.java} to start from
 */
public record ProblemImporter(Path directory, boolean withMain, Console console) {
    /** For a folder of Competitive Companion files, the name is that of a folder to put the problems in. */
    public void make(@Nullable String name, @Nullable Path from) throws IOException {
        if (from == null) {
            makeOne(name, ProblemDraft.of(List.of(), List.of()));
        } else if (!Files.exists(from)) {
            throw new JudgeException(
                    "judge.from: there is no " + from + "; name a folder, a zip, a .json or a .md file");
        } else if (Files.isDirectory(from)) {
            makeFromFolder(name, from);
        } else if (hasExtension(from, "json")) {
            makeOne(name, CompanionFile.read(from));
        } else if (hasExtension(from, "md|markdown")) {
            makeOne(name, MarkdownSamples.read(from));
        } else {
            try (ZipFile zip = CaseCollection.open(from)) {
                makeOne(name, CaseCollection.ofZip(from, zip));
            }
        }
    }

    private static boolean hasExtension(Path file, String pattern) {
        return String.valueOf(file.getFileName()).matches("(?is)[^.].*\\.(" + pattern + ")");
    }

    private void makeFromFolder(@Nullable String name, Path from) throws IOException {
        List<Path> files;
        try (Stream<Path> entries = Files.list(from)) {
            files = entries.sorted().toList();
        }
        List<Path> companions =
                files.stream().filter(file -> hasExtension(file, "json")).toList();
        if (companions.isEmpty()
                || files.stream()
                        .anyMatch(file -> CaseFileName.of(String.valueOf(file.getFileName()), Set.of())
                                .filter(found -> !found.isInput())
                                .isPresent())) {
            makeOne(name, CaseCollection.ofFolder(from));
            return;
        }
        // All are read first, so that one bad file leaves nothing half done.
        Map<String, ProblemDraft> drafts = new LinkedHashMap<>();
        for (Path file : companions) {
            ProblemDraft draft = CompanionFile.read(file);
            String problem = (name == null ? "" : name + "/") + draft.folderName();
            folderFor(problem);
            if (drafts.put(problem, draft) != null) {
                throw new JudgeException(file + ": a second problem would be named " + problem
                        + "; bring this one in alone, with -Djudge.problem");
            }
        }
        for (Map.Entry<String, ProblemDraft> draft : drafts.entrySet()) {
            if (isTaken(folderFor(draft.getKey()))) {
                console.warn(ControlChars.escape(draft.getKey()) + " already exists, and is left as it is");
            } else {
                write(draft.getValue(), folderFor(draft.getKey()), false);
            }
        }
    }

    private void makeOne(@Nullable String given, ProblemDraft draft) throws IOException {
        String name = Objects.requireNonNullElse(given, draft.folderName());
        if (name.isEmpty()) {
            throw new JudgeException("the new problem has no name; give one, as in -Djudge.problem=two-sum");
        }
        Path folder = folderFor(name);
        if (isTaken(folder)) {
            throw new JudgeException(BrokenProblemException.shown(folder)
                    + " already exists; choose another name, or add cases to it with judge:add");
        }
        write(draft, folder, withMain);
        console.info("Next: write a solution, and run mvn judge:"
                + (draft.cases().isEmpty() ? "add -Djudge.input=FILE " : "verify ")
                + ControlChars.escape(RerunCommand.quoted("-Djudge.problem=" + Globs.literal(name))));
    }

    private void write(ProblemDraft draft, Path folder, boolean main) throws IOException {
        ProblemWriter.write(draft, folder, main);
        console.info("Made "
                + ControlChars.escape(BrokenProblemException.shown(folder).toString()) + " with "
                + Quantities.count(draft.cases().size(), "case"));
        draft.warnings().stream().map(ControlChars::escape).forEach(console::warn);
    }

    private static boolean isTaken(Path folder) throws IOException {
        return Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && PathUtils.isEmptyDirectory(folder));
    }

    private Path folderFor(String name) {
        Path folder = directory;
        for (String part : PathNames.checked("judge.problem", name).split("/", -1)) {
            if (ProblemFolders.isProblem(folder, folder.equals(directory))) {
                throw new JudgeException(BrokenProblemException.shown(folder)
                        + " is a problem, and cannot hold another; choose another place");
            }
            if (part.equals("data")) {
                throw new JudgeException(
                        "a folder named data would make a problem of the one above it; choose another name");
            }
            folder = folder.resolve(part);
        }
        return folder;
    }
}
