package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes a program's sources. Old solutions have comments in their author's code page, so a comment that cannot be
 * decoded is left out. Anywhere else such a byte would change what the program prints, and is a compile error.
 */
public final class SourceText {
    /** By which a Python file names its own encoding, as PEP 263 has it. */
    static final Pattern CODING_LINE = Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*)([-\\w.]+)");

    // Literals are matched too, since they may hold a comment's signs. The quantifiers are possessive, to spare the
    // stack.
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
    private static final String QUOTED = "'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern SLASH_COMMENTS = Pattern.compile("(?s)(?<comment>//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z))"
            + "|\"\"\".*?\"\"\"|R\"(\\w*+)\\(.*?\\)\\2\"|`[^`]*+`|" + STRING + "|" + QUOTED);
    private static final Pattern HASH_COMMENTS =
            Pattern.compile("(?s)(?<comment>#[^\\r\\n]*+)|\"\"\".*?\"\"\"|'''.*?'''|" + STRING + "|" + QUOTED);
    // Of another language, the judge knows only the lines that start as comments do in most.
    private static final Pattern COMMENT_LINES = Pattern.compile("(?m)^[ \\t]*+(?<comment>(?:#|//|--|;|%).*+)");

    private SourceText() {}

    /** Takes the file's name for the message of the {@link CompileException}. */
    public static String read(String name, Path file, Code code) throws IOException {
        Charset encoding = encodingOf(file, code);
        String text = decode(file, encoding, code.language());
        int line = SavedText.firstUndecodableLine(text);
        if (line > 0) {
            throw new CompileException(name + ":" + line + ": " + fault(encoding));
        }
        return text;
    }

    /** For a file that the compiler may not need. If it cannot be decoded, its text makes the compiler quote the reason. */
    public static String readOffered(Path file, Code code) throws IOException {
        String text = decode(file, code.encoding(), code.language());
        int line = SavedText.firstUndecodableLine(text);
        return line == 0 ? text : "\n".repeat(line - 1) + "#error " + fault(code.encoding()) + "\n";
    }

    private static String fault(Charset encoding) {
        return "this line is not " + encoding
                + "; save the file as UTF-8, or name its encoding in judge.yaml, as in \"encoding: cp949\"";
    }

    private static Charset encodingOf(Path file, Code code) throws IOException {
        Matcher named = CODING_LINE.matcher(code.language().isCalled("py") ? ProgramOutput.head(file) : "");
        return named.lookingAt() ? SavedText.encodingNamed(named.group(2)).orElse(code.encoding()) : code.encoding();
    }

    /** The whole comment goes, since the second byte of a character may read as a backslash that joins the next line to it. */
    private static String decode(Path file, Charset encoding, Language language) throws IOException {
        String text = SavedText.decode(file, encoding, SavedText.MAX_BYTES);
        if (SavedText.firstUndecodableLine(text) == 0) {
            return text;
        }
        Pattern comments = language.isCalled("py")
                ? HASH_COMMENTS
                : language.isC() || language.platform() != Language.Platform.OTHER ? SLASH_COMMENTS : COMMENT_LINES;
        Matcher token = comments.matcher(text);
        return token.replaceAll(
                found -> token.group("comment") != null && found.group().indexOf(SavedText.UNDECODABLE) >= 0
                        ? found.group().replaceAll("[^\\r\\n]+", " ")
                        : "$0");
    }
}
