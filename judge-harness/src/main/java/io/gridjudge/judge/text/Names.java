package io.gridjudge.judge.text;

import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The names of problems, solutions, cases and files, as people see them. */
public final class Names {
    private static final int MAX_FILE_NAME = 60;
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");

    /** Puts student-2 before student-10. */
    public static final Comparator<String> IN_NATURAL_ORDER = Comparator.comparing((String name) ->
                    NUMBER.matcher(name).replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0')))
            .thenComparing(Comparator.naturalOrder());

    /** Names that look alike are alike: macOS decomposes Hangul, and downloaded names hold odd spaces. */
    public static String comparable(String name) {
        return SPACE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
    }

    /** Drops what cannot be seen in a file's name: characters without width, and spaces at the end. */
    public static String withoutInvisible(String name) {
        return name.replaceAll("[\\p{Cf}\\p{Cc}]|\\p{Z}+$", "");
    }

    /** Returns the known name that the fewest edits turn this one into, whatever the case of its letters. */
    public static Optional<String> nearest(String typed, Collection<String> known, int maxEdits) {
        LevenshteinDistance distance = new LevenshteinDistance(maxEdits);
        ToIntFunction<String> edits =
                name -> distance.apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return known.stream().filter(name -> edits.applyAsInt(name) >= 0).min(Comparator.comparingInt(edits));
    }

    /** Returns one harmless name for a file, which no other name gives. */
    public static String fileName(String name) {
        String plain = StringUtils.left(name.replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N} ,'._/-]", "_"), MAX_FILE_NAME);
        return plain.replace('/', '+')
                + (plain.equals(name) && !name.isEmpty()
                        ? ""
                        : "~" + Digests.of(name).substring(0, 8));
    }

    public static boolean isBelow(String name, String folder) {
        return folder.isEmpty() || name.startsWith(folder + "/");
    }

    public static String ofFile(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) && !file.equals(here) ? here.relativize(file) : file).toString();
    }

    /** Tells whether editors or compilers leave files of this name beside the real ones. Vim tries a folder by writing 4913. */
    public static boolean isLitter(String name) {
        return name.matches("(?s).*~|#.*#|4913|.*___jb_\\w+|.*\\.(bak|class|pyc|sw.|tmp)");
    }

    /** Returns the path below a folder, with slashes on every system. */
    public static String below(Path folder, Path path) {
        return folder.relativize(path).toString().replace(File.separatorChar, '/');
    }
}
