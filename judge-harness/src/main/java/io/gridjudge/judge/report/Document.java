package io.gridjudge.judge.report;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.result.CaseResult;
import io.gridjudge.judge.result.Outcome;
import io.gridjudge.judge.result.Verdict;
import io.gridjudge.judge.text.Globs;
import io.gridjudge.judge.text.ProgramOutput;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What there is to say about an outcome, for any medium. Its texts are plain, and each renderer escapes them.
 *
 * @param faults a line for each error and failure
 */
public record Document(String title, String summary, Tone tone, List<String> faults, List<Block> blocks) {
    static Document of(Outcome outcome, String title, String summary, List<Block> blocks) {
        Stream<Diagnostic> faults = Stream.concat(outcome.errors().stream(), outcome.failures().stream());
        return new Document(
                title,
                summary,
                outcome.passed() ? Tone.GOOD : Tone.BAD,
                faults.map(Diagnostic::summary).toList(),
                blocks);
    }

    /** Returns the blocks of one kind, those of its sections too. */
    <T extends Block> List<T> all(Class<T> kind) {
        return blocks.stream()
                .flatMap(block -> block instanceof Section section
                        ? Stream.concat(Stream.of(block), section.blocks().stream())
                        : Stream.of(block))
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Returns all warnings. Where there are several sections, each names its own. */
    List<Diagnostic> warnings() {
        List<Diagnostic> warnings = new ArrayList<>();
        boolean hasSeveral = all(Section.class).size() > 1;
        for (Block block : blocks) {
            String place = hasSeveral && block instanceof Section section ? section.title() : "";
            for (Block inner : block instanceof Section section ? section.blocks() : List.of(block)) {
                if (inner instanceof Warning warning) {
                    String subject = warning.diagnostic().subject();
                    warnings.add(warning.diagnostic()
                            .about(place + (place.isEmpty() || subject.isEmpty() ? "" : ": ") + subject));
                }
            }
        }
        return warnings;
    }

    enum Tone {
        GOOD,
        BAD,
        /** A failure that is permitted. */
        EXPECTED,
        NONE;

        static Tone of(@Nullable Verdict verdict, boolean asExpected) {
            return !asExpected ? BAD : verdict == null ? NONE : verdict == Verdict.AC ? GOOD : EXPECTED;
        }
    }

    sealed interface Block {}

    /** The part about one problem. Links lead to its id. */
    record Section(String id, String title, String detail, String status, Tone tone, List<Block> blocks)
            implements Block {
        String heading() {
            return title + (detail.isEmpty() ? "" : " (" + detail + ")");
        }
    }

    /** What only a page has room for. */
    record Appendix(String title, String detail, boolean isOpen, List<Block> blocks) implements Block {}

    /**
     * Rows under a header. The first cell of a row names it.
     *
     * @param style a class of the page's style sheet
     * @param figures the columns that are aligned right
     * @param isMinor whether a console shows it only if it is verbose
     */
    record Table(String style, List<String> header, Set<Integer> figures, boolean isMinor, List<Row> rows)
            implements Block {
        /** Leaves out the columns that have neither a header nor a text. */
        List<Integer> usedColumns() {
            return IntStream.range(0, header.size())
                    .filter(i -> !header.get(i).isEmpty()
                            || rows.stream().anyMatch(row -> !row.texts().get(i).isEmpty()))
                    .boxed()
                    .toList();
        }
    }

    /** A cell may hold several values, or none. Links lead to its id, if it has one. */
    record Row(String id, Tone tone, List<List<Value>> cells) {
        static Row of(Tone tone, List<String> texts) {
            return new Row(
                    "",
                    tone,
                    texts.stream().map(text -> List.of(Value.of(text))).toList());
        }

        List<String> texts() {
            return cells.stream()
                    .map(cell -> cell.stream().map(Value::text).collect(Collectors.joining(" ")))
                    .toList();
        }
    }

    /**
     * A text in a table. Only a page shows the rest, each part of which may be empty.
     *
     * @param link the id of a section, a row, a warning or a failure; or the path of another page, which has a slash
     * @param share of a limit, to be drawn as a bar
     */
    record Value(
            String text,
            Tone tone,
            String aside,
            String link,
            String hint,
            @Nullable Double share) {
        static Value of(String text) {
            return new Value(text, Tone.NONE, "", "", "", null);
        }
    }

    record Note(String text, Tone tone) implements Block {
        Note(String text) {
            this(text, Tone.NONE);
        }
    }

    record Warning(String id, Diagnostic diagnostic) implements Block {
        Warning(Diagnostic diagnostic) {
            this("", diagnostic);
        }
    }

    /** What has gone wrong, with the run that has the evidence and the command that repeats it, if there are such. */
    record Failure(
            String id,
            String subject,
            String message,
            Tone tone,
            @Nullable CaseResult run,
            String rerun) implements Block {
        Failure(String subject, String message) {
            this("", subject, message, Tone.BAD, null, "");
        }

        static Failure of(
                String id,
                String problem,
                String solution,
                String message,
                Tone tone,
                @Nullable CaseResult run,
                FrontEnd frontEnd) {
            var options = new EnumMap<>(Map.of(
                    Option.PROBLEM, problem, Option.SOLUTION, solution, Option.CASE, run == null ? "" : run.name()));
            options.remove(Option.CASE, "");
            options.replaceAll((option, name) -> Globs.literal(name));
            return new Failure(
                    id, problem + ", " + solution, message, tone, run, frontEnd.command(Goal.VERIFY, options));
        }

        String headline() {
            return subject + ": " + ProgramOutput.firstLine(message);
        }

        /** Returns all but the subject, as plain text. */
        String explanation() {
            Stream<String> parts =
                    Stream.of(message, run == null ? "" : run.explain(), rerun.isEmpty() ? "" : "Rerun: " + rerun);
            return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
        }
    }

    /** Drawings, for a page only. */
    record Charts(View view) implements Block {}

    /** A flame graph, for a page only. */
    record Flames(View root) implements Block {}
}
