package io.gridjudge.judge.text;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The names of problems, solutions, cases and files, as people see them. */
public final class Names {
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");

    /** Names that look alike are alike: macOS decomposes Hangul, and downloaded names hold odd spaces. */
    public static String comparable(String name) {
        return SPACE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
    }

    public static boolean isBelow(String name, String folder) {
        return folder.isEmpty() || name.startsWith(folder + "/");
    }

    public static String ofFile(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) && !file.equals(here) ? here.relativize(file) : file).toString();
    }
}
