package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.Languages;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Tells whose work the entries of {@code submissions/ungraded/} are. */
final class Students {
    // What people hand in in place of a source. Any other ending may be part of a name, as in john.smith.
    private static final Pattern CONTAINER = Pattern.compile(
            "(?i)(?<=.)(\\.(txt|md|rtf|pdf|docx?|pptx?|xlsx?|od[tps]|hwpx?|pages|html?|ipynb|png|jpe?g|heic"
                    + "|exe|out|class|jar|sln|zip|7z|rar|egg|alz|tar|t?gz|bz2|xz))+$");

    private Students() {}

    /** A folder has its student's name, and a file that name with an extension. */
    static String of(Path entry, Languages languages) {
        String name = Folders.name(entry);
        if (!Files.isDirectory(entry)) {
            // Where a system hides extensions, people type one twice.
            name = (languages.of(entry).isPresent()
                            ? name
                            : CONTAINER.matcher(name).replaceFirst(""))
                    .replaceFirst("(\\.\\w{2,})\\1$", "$1");
            Path inner = entry.resolveSibling(name);
            boolean isSource =
                    languages.of(inner).isPresent() || SourceNames.looksLikeSource(name) || SourceNames.isHeader(inner);
            // The C in mary.c.zip is an initial. Only Notepad leaves one like mary.c.txt.
            boolean isInitial =
                    name.matches(".*\\..") && !Folders.name(entry).matches(Pattern.quote(name) + "(\\.txt)?");
            name = isSource && !isInitial ? FilenameUtils.removeExtension(name) : name;
        }
        return StringUtils.defaultIfEmpty(Names.withoutInvisible(Names.comparable(name)), name);
    }

    /** Tells whether an editor or a file manager has left it there. */
    static boolean isLitter(Path entry) {
        return Folders.name(entry).matches(".*~|#.*#|.*\\.\\w+\\.bak|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini");
    }
}
