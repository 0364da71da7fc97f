package io.gridjudge.judge.problem;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What a file's name says about it, whichever languages are set up. */
public final class SourceNames {
    // Languages that people solve problems in, so that a file in one that is not set up gets a mention.
    private static final Pattern SOURCE = Pattern.compile(
            "(?is).*\\.(java|c|cc|cpp|cxx|c\\+\\+|py[23w]?|kts?|scala|rs|go|[jt]s|cs|hs|rb|swift|ml|pas|pl|php|lua|d|zig|jl|lisp)(\\.txt)?");
    private static final Pattern HEADER = Pattern.compile("(?s).*\\.(h|hh|hpp|hxx|inc|inl|ipp|tcc)");

    private SourceNames() {}

    /** Notepad adds .txt unasked, so that may follow the extension. */
    public static boolean looksLikeSource(Path file) {
        return looksLikeSource("" + file.getFileName());
    }

    public static boolean looksLikeSource(String name) {
        return SOURCE.matcher(name).matches();
    }

    /** Tells whether a file is one that C or C++ includes. */
    public static boolean isHeader(Path file) {
        return HEADER.matcher("" + file.getFileName()).matches();
    }
}
