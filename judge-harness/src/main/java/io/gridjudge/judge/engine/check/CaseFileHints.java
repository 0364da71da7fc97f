package io.gridjudge.judge.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.TestCase;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Looks in a case's own files for the reason why right solutions fail on it. Each file is read once. */
public final class CaseFileHints {
    // What looks like a space or like nothing, and is neither to a program that reads numbers or words.
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}\\u3164&&[^ \\t\\r\\n\\f\\x0B\\u200D]]");

    private final Map<Path, Optional<Diagnostic>> byFile = new ConcurrentHashMap<>();

    /** Takes a case whose files are clean. */
    public List<Diagnostic> of(TestCase test, Verdict verdict, Limits limits) {
        List<Diagnostic> hints = new ArrayList<>();
        long answerBytes = test.answer().toFile().length();
        if (verdict == Verdict.OLE && answerBytes > limits.outputBytes()) {
            String size = Quantities.mebibytes(answerBytes / 1024) + " (" + Quantities.bytes(answerBytes) + ")";
            String remedy = "raise limits.output in problem.yaml to at least " + ((answerBytes >> 20) + 1);
            hints.add(Diagnostic.warning(
                    "the answer of " + test.name() + " has " + size + ", more than the output limit", remedy));
        }
        if (verdict != Verdict.AC) {
            ofText(test.input(), "the input of " + test.name()).ifPresent(hints::add);
        }
        if (verdict == Verdict.WA) {
            ofText(test.answer(), "the answer of " + test.name()).ifPresent(hints::add);
        }
        return hints;
    }

    /** The hint starts with the given words for the file. */
    public Optional<Diagnostic> ofText(Path file, String what) {
        return byFile.computeIfAbsent(file, CaseFileHints::inspect)
                .map(flaw -> Diagnostic.warning(what + " " + flaw.message(), flaw.remedy()));
    }

    private static Optional<Diagnostic> inspect(Path file) {
        CharsetDecoder decoder =
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("" + SavedText.UNDECODABLE);
        try (Reader text = new InputStreamReader(Files.newInputStream(file), decoder)) {
            char[] buffer = new char[8192];
            long line = 1;
            for (int count; (count = text.read(buffer)) >= 0; ) {
                for (int i = 0; i < count; i++) {
                    char c = buffer[i];
                    line += c == '\n' ? 1 : 0;
                    if (c == SavedText.UNDECODABLE) {
                        return Optional.of(Diagnostic.warning(
                                "is not UTF-8, which programs read and print, in line " + line,
                                "if it is text, save it as UTF-8; \"encoding:\" in judge.yaml is only for sources"));
                    }
                    if ((c < ' ' || c > '~')
                            && c != '\n'
                            && INVISIBLE.matcher(String.valueOf(c)).matches()) {
                        return Optional.of(invisible(c, line));
                    }
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Diagnostic invisible(char c, long line) {
        String name = Objects.toString(Character.getName(c), "character").toLowerCase(Locale.ROOT);
        String message =
                String.format(Locale.ROOT, "has an invisible character in line %d: U+%04X, %s", line, (int) c, name);
        return Diagnostic.warning(
                message,
                "unless it is meant, " + (Character.isSpaceChar(c) ? "put a plain space in its place" : "remove it"));
    }
}
