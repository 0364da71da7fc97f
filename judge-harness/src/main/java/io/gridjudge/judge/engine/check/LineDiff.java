package io.gridjudge.judge.engine.check;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import io.gridjudge.judge.engine.check.DefaultValidator.Difference;
import io.gridjudge.judge.engine.check.DefaultValidator.Place;
import io.gridjudge.judge.problem.ValidatorFlags;
import io.gridjudge.judge.problem.ValidatorFlags.Spacing;
import io.gridjudge.judge.result.Evidence;
import io.gridjudge.judge.result.Evidence.DiffRow;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Sets the lines around an output's first difference beside those of the answer. */
record LineDiff(ValidatorFlags flags) {
    private static final int CONTEXT_LINES = 2;
    private static final int MAX_ROWS = 10;
    // Far more than are shown, so that the end of what was read is not taken for a difference.
    private static final int LINES_READ = 40;
    private static final int LINE_BYTES = 4096;
    private static final int BYTES_BEFORE_DIFFERENCE = 200;
    private static final Map<Spacing, Pattern> TOKENS = Map.of(
            Spacing.NONE,
            Pattern.compile("\\S+"),
            Spacing.LINES,
            Pattern.compile("\\S+|\\G\\s++(?=\\S)"),
            Spacing.WIDTHS,
            Pattern.compile("\\S+|\\G\\s++(?=\\S)"),
            Spacing.ALL,
            Pattern.compile("\\S+|\\s"));

    /**
     * A line with its line end, or a part of it, with one char for each byte.
     *
     * @param difference the index of the output's first difference, or -1 if that lies in another line
     * @param offset where the text starts in its file
     * @param restHash stands for what is cut off at the end
     */
    private record Line(
            long number, String text, List<MatchResult> tokens, int difference, Path file, long offset, int restHash) {}

    List<DiffRow> of(Path answer, Path output, Difference first) throws IOException {
        long earlier = Math.min(first.answer().line(), first.output().line());
        List<Line> expected = read(answer, first.answer(), earlier);
        List<Line> actual = read(output, first.output(), earlier);
        BiPredicate<Line, Line> areAlike = (left, right) -> (left.difference < 0 || right.difference < 0)
                && (left.restHash == right.restHash || flags.hasTolerance())
                && left.tokens.size() == right.tokens.size()
                && matchingTokens(left, right) == left.tokens.size();
        List<DiffRow> rows = new ArrayList<>();
        for (AbstractDelta<Line> delta : DiffUtils.diff(expected, actual, new MyersDiff<>(areAlike), null, true)
                .getDeltas()) {
            Iterator<Line> left = delta.getSource().getLines().iterator();
            Iterator<Line> right = delta.getTarget().getLines().iterator();
            while (left.hasNext() || right.hasNext()) {
                rows.add(row(
                        delta.getType() != DeltaType.EQUAL,
                        left.hasNext() ? left.next() : null,
                        right.hasNext() ? right.next() : null));
            }
        }
        int end = IntStream.range(0, Math.min(rows.size(), MAX_ROWS))
                        .filter(i -> rows.get(i).differs())
                        .max()
                        .orElse(-1)
                + 1;
        return rows.size() < 2 || end == 0
                ? List.of()
                : List.copyOf(rows.subList(0, Math.min(end + CONTEXT_LINES, rows.size())));
    }

    private int matchingTokens(Line left, Line right) {
        int count = 0;
        while (count < Math.min(left.tokens.size(), right.tokens.size())
                && flags.accept(
                        left.tokens.get(count).group(), right.tokens.get(count).group())) {
            count++;
        }
        return count;
    }

    private DiffRow row(boolean differs, @Nullable Line left, @Nullable Line right) throws IOException {
        return new DiffRow(
                differs,
                left == null ? 0 : left.number,
                excerpt(left, differs ? right : null),
                right == null ? 0 : right.number,
                excerpt(right, differs ? left : null));
    }

    private Evidence.@Nullable Excerpt excerpt(@Nullable Line line, @Nullable Line unlike) throws IOException {
        if (line == null) {
            return null;
        }
        String shown = flags.spacing() == Spacing.ALL && unlike != null ? line.text : StringUtils.chomp(line.text);
        if (unlike == null) {
            return Excerpts.ofLine(shown, -1);
        }
        int token = matchingTokens(line, unlike);
        boolean isFirst = line.difference >= 0 && unlike.difference >= 0;
        if (isFirst) {
            return Excerpts.ofLine(shown, line.difference);
        } else if (token < line.tokens.size() && token < unlike.tokens.size()) {
            MatchResult own = line.tokens.get(token);
            return Excerpts.ofLine(
                    shown,
                    own.start()
                            + StringUtils.indexOfDifference(
                                    own.group(), unlike.tokens.get(token).group()));
        } else if (token < line.tokens.size()) {
            return Excerpts.ofLine(shown, line.tokens.get(token).start());
        }
        return line.text.equals(unlike.text) && line.restHash != unlike.restHash
                ? inCutPart(line, unlike)
                : Excerpts.ofLine(shown, shown.length());
    }

    /** For lines that differ only after the part that was kept. */
    private static Evidence.Excerpt inCutPart(Line line, Line unlike) throws IOException {
        long at = line.offset;
        try (InputStream own = new BufferedInputStream(Files.newInputStream(line.file));
                InputStream other = new BufferedInputStream(Files.newInputStream(unlike.file))) {
            own.skipNBytes(line.offset);
            other.skipNBytes(unlike.offset);
            for (int next = own.read(); next >= 0 && next == other.read(); next = own.read()) {
                at++;
            }
        }
        long from = Math.max(line.offset, at - BYTES_BEFORE_DIFFERENCE);
        String window = new String(
                ProgramOutput.bytes(line.file, from, 2 * BYTES_BEFORE_DIFFERENCE), StandardCharsets.ISO_8859_1);
        return Excerpts.ofLine(StringUtils.substringBefore(window, "\n"), (int) (at - from));
    }

    /** Both files are read from the same line on, unless they are laid out quite differently. */
    private List<Line> read(Path file, Place difference, long earlierLine) throws IOException {
        long from =
                (difference.line() - earlierLine <= CONTEXT_LINES ? earlierLine : difference.line()) - CONTEXT_LINES;
        List<Line> lines = new ArrayList<>();
        try (ByteCursor cursor = new ByteCursor(file)) {
            while (cursor.peek() != ByteCursor.END && cursor.line < from) {
                cursor.advance();
            }
            while (cursor.peek() != ByteCursor.END && cursor.line < from + LINES_READ) {
                lines.add(readLine(file, cursor, difference));
            }
        }
        long last = lines.stream()
                .filter(line -> !line.tokens.isEmpty())
                .mapToLong(Line::number)
                .max()
                .orElse(0);
        lines.removeIf(line -> line.tokens.isEmpty() && (flags.spacing() == Spacing.NONE || line.number > last));
        return lines;
    }

    private Line readLine(Path file, ByteCursor cursor, Place difference) throws IOException {
        long number = cursor.line;
        boolean differs = number == difference.line();
        while (differs
                && cursor.offset() < difference.offset() - BYTES_BEFORE_DIFFERENCE
                && cursor.peek() != ByteCursor.END) {
            cursor.advance();
        }
        int at = differs ? (int) (difference.offset() - cursor.offset()) : -1;
        long offset = cursor.offset();
        StringBuilder text = new StringBuilder();
        int restHash = 0;
        for (int next; cursor.line == number && (next = cursor.peek()) != ByteCursor.END; cursor.advance()) {
            if (text.length() < LINE_BYTES) {
                text.append((char) next);
            } else if (!ByteCursor.isSpace(next)) {
                restHash = 31 * restHash + next;
            }
        }
        Pattern token = Objects.requireNonNull(TOKENS.get(flags.spacing()));
        return new Line(
                number,
                text.toString(),
                token.matcher(text.toString()).results().toList(),
                at,
                file,
                offset,
                restHash);
    }
}
