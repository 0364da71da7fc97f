package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Matcher;

/**
 * Decodes a program's sources. Old solutions have comments in their author's code page, so a comment that cannot be
 * decoded is left out. Anywhere else such a byte would change what the program prints, and is a compile error.
 */
public final class SourceText {
    private SourceText() {}

    /** Takes the file's name for the message of the {@link CompileException}. */
    public static String read(String name, Path file, Code code) throws IOException {
        Charset encoding = Toolchains.of(code.language()).encodingOf(file, code);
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

    /** Puts spaces in the place of comments, and of literals that span lines, so that all else keeps its line and column. */
    public static String withoutComments(String text, Language language) {
        Matcher token = Toolchains.of(language).comments().matcher(text);
        return token.replaceAll(
                found -> token.group("comment") != null || found.group().contains("\n")
                        ? found.group().replaceAll("[^\\r\\n]", " ")
                        : "$0");
    }

    private static String fault(Charset encoding) {
        return "this line is not " + encoding
                + "; save the file as UTF-8, or name its encoding in judge.yaml, as in \"encoding: cp949\"";
    }

    /** The whole comment goes, since the second byte of a character may read as a backslash that joins the next line to it. */
    private static String decode(Path file, Charset encoding, Language language) throws IOException {
        String text = SavedText.decode(file, encoding, SavedText.MAX_BYTES);
        if (SavedText.firstUndecodableLine(text) == 0) {
            return text;
        }
        Matcher token = Toolchains.of(language).comments().matcher(text);
        return token.replaceAll(
                found -> token.group("comment") != null && found.group().indexOf(SavedText.UNDECODABLE) >= 0
                        ? found.group().replaceAll("[^\\r\\n]+", " ")
                        : "$0");
    }
}
