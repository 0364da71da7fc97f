package io.gridjudge.judge.format.folders;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Points out the entries of a problem's folders that the judge would pass over, although they seem meant for it. */
public record FolderCheck(Path top, List<Diagnostic> warnings) {
    /** The format's folders that hold no solution, and no case but by chance; and the judge's own in a lone problem. */
    public static final String OTHER_FOLDERS =
            "target|attachments|generators|include|graders|solution|(problem_)?statement|\\w+_(validators?|visualizers?)";

    private static final Pattern READ_ENTRY = Pattern.compile("(?si).*\\.(in|ans|out|files|yaml)|[^.]*");
    // A problem may have many thousands, so they are spared the other checks.
    private static final Pattern USUAL_CASE_FILE = Pattern.compile(".*\\.(in|ans)");
    private static final Pattern NEVER_READ =
            Pattern.compile("(?i)readme|licen[cs]e|makefile|attachments|solution|(problem_)?statement");
    private static final List<String> SETTINGS_FILES =
            List.of("problem", "judge", "submissions", "testdata", "test_group");

    /**
     * Throws {@link JudgeException} for an entry that cannot be used and may hold cases or settings. Programs are checked
     * when they are read.
     */
    public static void requireUsableIfRead(Path entry) {
        String name = Folders.name(entry);
        if ((Files.isDirectory(entry) || READ_ENTRY.matcher(name).matches())
                && !NEVER_READ.matcher(name).matches()) {
            Folders.requireUsable(entry);
        }
    }

    /** Takes the settings files that are read in the entry's folder, by their names without the extension. */
    public void check(Path entry, Collection<String> settingsFiles) {
        String name = Folders.name(entry);
        Optional<JudgeException> fault = Folders.fault(entry);
        if (fault.isEmpty() && USUAL_CASE_FILE.matcher(name).matches()) {
            return;
        }
        String visible = Names.withoutInvisible(name);
        String stem = visible.replaceFirst("(?i)\\.ya?ml(\\.txt)?$", "");
        if (fault.isPresent()) {
            requireUsableIfRead(entry);
            Diagnostic why = fault.get().diagnostic(FrontEnd.LIBRARY);
            warn(entry, why.message(), why.remedy());
        } else if (!visible.equals(name)
                && (!visible.endsWith(Folders.extension(entry))
                        || visible.matches("data|submissions|(problem|judge)\\.yaml"))) {
            warn(entry, "its name has an invisible character", "rename it to " + visible);
        } else if (!stem.equals(visible) && !(settingsFiles.contains(stem) && name.equals(stem + ".yaml"))) {
            Optional<String> meant =
                    settingsFiles.contains(stem) ? Optional.of(stem) : Names.nearest(stem, SETTINGS_FILES, 2);
            // Its flags and scores would be lost in silence.
            if (stem.matches("test_?(data|group)|submissions") && settingsFiles.contains(stem)) {
                throw new JudgeException("would not be read", "rename it to " + stem + ".yaml").at(entry);
            }
            meant.ifPresent(file -> warn(
                    entry,
                    "no settings file has this name here",
                    settingsFiles.contains(file) ? "rename it to " + file + ".yaml" : homeOf(file)));
        }
    }

    private static String homeOf(String file) {
        return file + ".yaml belongs "
                + switch (file) {
                    case "submissions" -> "in the folder submissions";
                    case "problem", "judge" -> "directly in a problem's folder";
                    default -> "beside a problem's cases";
                };
    }

    private void warn(Path entry, String cause, String remedy) {
        warnings.add(Diagnostic.warning(Names.below(top, entry) + " is not read: " + cause, remedy));
    }
}
