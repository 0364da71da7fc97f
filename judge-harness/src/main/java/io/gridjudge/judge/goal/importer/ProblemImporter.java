package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.format.CphProblem;
import io.gridjudge.judge.format.ProblemFolders;
import io.gridjudge.judge.format.ProblemSigns;
import io.gridjudge.judge.format.cases.CaseFileName;
import io.gridjudge.judge.format.cases.CompanionFile;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.goal.Templates;
import io.gridjudge.judge.problem.Problem;
import io.gridjudge.judge.problem.ProblemSource;
import io.gridjudge.judge.result.AuthoringResult;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Makes problem folders, empty or from what a contest hands out. */
public record ProblemImporter(ProblemSource source, Consumer<Diagnostic> news) {
    private static final int MAX_NAMESAKES = 1000;

    /** For a folder of Competitive Companion files, the name is that of a folder to put the problems in. The call runs a package's programs. */
    public AuthoringResult make(@Nullable String name, @Nullable Path from, Call call) throws IOException {
        Optional<TestcaseArchive> archive = Optional.ofNullable(from).flatMap(TestcaseArchive::at);
        if (archive.isPresent()) {
            return new ArchiveImport(archive.get(), this, call).run(name);
        }
        return AuthoringResult.of(
                from == null ? makeOne(name, ProblemDraft.EMPTY) : makeFrom(name, from, call), List.of());
    }

    private List<Path> makeFrom(@Nullable String name, Path from, Call call) throws IOException {
        if (!Files.exists(from)) {
            throw new JudgeException(Option.FROM, "there is no " + from, "name a folder, a zip, a .json or a .md file");
        }
        if (Files.isDirectory(from)) {
            List<Path> files = companionFilesIn(from);
            return files.isEmpty()
                    ? makeFromTree(name, SourceTree.of(from, from), call)
                    : makeFromCompanionFiles(name, files);
        }
        if (isCompanionFile(from) || hasExtension(from, "md|markdown")) {
            return makeOne(
                    name,
                    isCompanionFile(from) ? CompanionDrafts.of(CompanionFile.read(from)) : MarkdownSamples.read(from));
        }
        if (!hasExtension(from, "zip|kpp") && !ProgramOutput.head(from).startsWith("PK")) {
            throw new JudgeException(
                            "is no Markdown, JSON or zip file, and plain text does not show where a sample ends",
                            "save it as a .md file with each sample between two lines of ```, or use Competitive Companion")
                    .at(from);
        }
        Path unpacked = call.newFile();
        ZipArchive.unpack(from, unpacked);
        return makeFromTree(name, SourceTree.of(from, unpacked), call);
    }

    private List<Path> makeFromTree(@Nullable String name, SourceTree tree, Call call) throws IOException {
        if (!tree.brokenLinks().isEmpty()) {
            news.accept(Diagnostic.warning(
                    "Left out, as links that lead nowhere: " + Shortlist.inOneLine(tree.brokenLinks(), 5), ""));
        }
        Optional<ProblemPackage> whole = ProblemPackage.in(tree);
        if (whole.isPresent()) {
            return makeFromPackage(Objects.requireNonNullElse(name, whole.get().folderName()), whole.get(), call);
        }
        return makeOne(name, CaseCollection.of(tree));
    }

    List<Path> makeFromPackage(String name, ProblemPackage whole, Call call) throws IOException {
        Path folder = writePackage(name, whole, call, "");
        news.accept(Diagnostic.info(
                "Next: run " + source.frontEnd().command(Goal.VERIFY, Map.of(Option.PROBLEM, Globs.literal(name)))));
        return List.of(folder);
    }

    /** A problem that cannot be judged yet is kept, since its folder is the place to correct that. Its warnings get the subject. */
    Path writePackage(String name, ProblemPackage whole, Call call, String subject) throws IOException {
        Path folder = freeFolder(name);
        List<Diagnostic> warnings = new ArrayList<>();
        NewFolder.make(folder, staging -> warnings.addAll(whole.writeTo(staging, call)));
        String contents = "";
        try {
            Problem problem = ProblemFolders.readAlone(source, folder);
            contents = " with " + Quantities.count(problem.cases().size(), "case") + " and "
                    + Quantities.count(problem.solutions().size(), "solution");
            warnings.addAll(problem.warnings());
            problem.notJudged().forEach(reason -> warnings.add(Diagnostic.warning("Not judged: " + reason, "")));
        } catch (JudgeException e) {
            warnings.add(Diagnostic.warning("It cannot be judged yet: " + e.diagnostic(source.frontEnd()), ""));
        }
        news.accept(Diagnostic.info("Made " + Names.ofFile(folder) + contents));
        warnings.forEach(warning -> news.accept(subject.isEmpty() ? warning : warning.about(subject)));
        return folder;
    }

    private static boolean hasExtension(Path file, String pattern) {
        return String.valueOf(file.getFileName()).matches("(?is)[^.].*\\.(" + pattern + ")");
    }

    private static boolean isCompanionFile(Path file) {
        return hasExtension(file, "json") || file.toString().endsWith(".prob");
    }

    /** Returns none if the folder seems to hold cases or a package. Nothing deeper is read, since it may be a folder of downloads. */
    private static List<Path> companionFilesIn(Path folder) throws IOException {
        Path cph = folder.resolve(CphProblem.FOLDER);
        List<Path> entries = new ArrayList<>(SourceTree.list(folder));
        entries.addAll(Files.isDirectory(cph, LinkOption.NOFOLLOW_LINKS) ? SourceTree.list(cph) : List.of());
        boolean holdsOther = entries.stream()
                .map(entry -> "" + entry.getFileName())
                .anyMatch(name -> name.matches(ProblemPackage.MARKERS)
                        || CaseFileName.of(name)
                                .filter(found -> !found.isInput())
                                .isPresent());
        return entries.stream()
                .filter(file -> !holdsOther && isCompanionFile(file))
                .sorted()
                .toList();
    }

    private List<Path> makeFromCompanionFiles(@Nullable String name, List<Path> files) throws IOException {
        // All are read first, so that one bad file leaves nothing half done.
        List<ProblemDraft> drafts = new ArrayList<>();
        String prefix = name == null ? "" : name + "/";
        for (Path file : files) {
            SourceTree.requireInside(file, file.resolveSibling(""), file.resolveSibling(""));
            ProblemDraft draft = CompanionDrafts.of(CompanionFile.read(file));
            folderFor(prefix + draft.heading().folderName());
            drafts.add(draft);
        }
        List<Path> made = new ArrayList<>();
        List<String> existing = ProblemFolders.namesIn(source);
        for (ProblemDraft draft : drafts) {
            Optional<Path> folder = placeFor(
                    prefix + draft.heading().folderName(), draft.heading().url(), existing, made);
            if (folder.isPresent()) {
                made.add(write(draft, folder.get(), false));
            }
        }
        return made;
    }

    /** It gets the templates, or a {@code Main.java} to start from unless solutions lie elsewhere. */
    private List<Path> makeOne(@Nullable String given, ProblemDraft draft) throws IOException {
        String name = Objects.requireNonNullElse(given, draft.heading().folderName());
        Path folder = freeFolder(name);
        write(draft, folder, !source.hasOutsideSources());
        String glob = Globs.literal(name);
        String next = draft.cases().isEmpty()
                ? source.frontEnd().command(Goal.ADD, Map.of(Option.PROBLEM, glob, Option.INPUT, "FILE"))
                : source.frontEnd().command(Goal.VERIFY, Map.of(Option.PROBLEM, glob));
        news.accept(Diagnostic.info("Next: write a solution, and run " + next));
        return List.of(folder);
    }

    private Path freeFolder(String name) throws IOException {
        if (name.isEmpty()) {
            throw new JudgeException(
                    "the new problem has no name",
                    "give one, as in " + source.frontEnd().flag(Option.PROBLEM) + "=two-sum");
        }
        Path folder = folderFor(name);
        if (isTaken(folder)) {
            String remedy = "choose another name, or add cases to it with ";
            throw new JudgeException(Names.ofFile(folder) + " already exists", ui -> remedy + ui.name(Goal.ADD));
        }
        return folder;
    }

    /** Makes a problem that has been sent, unless it is there already. */
    void receive(ProblemDraft draft) throws IOException {
        Optional<Path> folder = placeFor(
                draft.heading().folderName(), draft.heading().url(), ProblemFolders.namesIn(source), List.of());
        if (folder.isPresent()) {
            write(draft, folder.get(), !source.hasOutsideSources());
        }
    }

    /** Warns and returns nothing if the problem is there already. Another problem of the same name gets a number. */
    private Optional<Path> placeFor(String wanted, String url, List<String> existing, List<Path> justMade)
            throws IOException {
        for (int number = 1; number <= MAX_NAMESAKES; number++) {
            String free = number == 1 ? wanted : wanted + "-" + number;
            // The user may have sorted it into a folder.
            String name = existing.stream()
                    .filter(known -> known.endsWith("/" + free))
                    .findFirst()
                    .orElse(free);
            Path folder =
                    name.equals(free) ? folderFor(name) : source.directory().resolve(name);
            if (!isTaken(folder)) {
                return Optional.of(folder);
            }
            String origin = ProblemFolders.originOf(folder);
            if ((origin.startsWith("http") && !url.isEmpty()) ? isSamePage(origin, url) : !justMade.contains(folder)) {
                warnOfExisting(name);
                return Optional.empty();
            }
        }
        throw new JudgeException("there are too many problems named " + wanted, "rename some");
    }

    /** On a site that is one page, a fragment with a path in it names the problem. Any other only marks a place. */
    private static boolean isSamePage(String one, String other) {
        UnaryOperator<String> page =
                url -> url.replaceFirst("^https?://(www\\.)?", "").replaceFirst("/?(#[^/=]*)?$", "");
        return page.apply(one).equals(page.apply(other));
    }

    private void warnOfExisting(String name) {
        news.accept(Diagnostic.warning(name + " already exists, and is left as it is", ""));
    }

    private Path write(ProblemDraft draft, Path folder, boolean withMain) throws IOException {
        ProblemWriter.write(draft, folder, Templates.in(source.directory()), withMain);
        news.accept(Diagnostic.info("Made " + Names.ofFile(folder) + " with "
                + Quantities.count(draft.cases().size(), "case")));
        draft.warnings().forEach(news);
        return folder;
    }

    static boolean isTaken(Path folder) throws IOException {
        return Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && PathUtils.isEmptyDirectory(folder));
    }

    Path folderFor(String name) {
        Path top = source.directory();
        Path folder = top;
        for (String part : checkedName(Option.PROBLEM, name).split("/", -1)) {
            if (ProblemSigns.isProblem(folder, folder.equals(top))) {
                throw new JudgeException("is a problem, and cannot hold another", "choose another place").at(folder);
            }
            if (part.equals("data")) {
                throw new JudgeException(
                        "a folder named data would make its parent a problem",
                        "give another name with " + source.frontEnd().flag(Option.PROBLEM));
            }
            folder = folder.resolve(part);
        }
        return folder;
    }

    /** Returns a new problem's or case's name with slashes, if it stays in its folder and the judge will find it. */
    public static String checkedName(Option option, String given) {
        String name = given.replace('\\', '/');
        if (!Stream.of(name.split("/", -1)).allMatch(part -> part.matches("[^.:*?\\p{Cntrl}][^:*?\\p{Cntrl}]*"))) {
            String remedy = "give a relative path whose parts start with no dot, and hold none of : * ?";
            throw JudgeException.badValue(option, given, remedy);
        }
        return name;
    }
}
