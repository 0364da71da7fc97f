package io.gridjudge.judge;

import io.gridjudge.judge.text.Names;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that the judge has to tell the user. Its texts may hold any character of a file or a name, so escape them for
 * where they are shown. A part that does not apply is empty.
 *
 * @param subject the solution, input or option that it is about
 * @param line in the file, counted from 1; 0 for the whole file
 * @param details lines that back it up, such as a program's output
 */
public record Diagnostic(
        Severity severity,
        String subject,
        @Nullable Path file,
        int line,
        String message,
        String remedy,
        String details) {
    /** How much it matters. */
    public enum Severity {
        INFO,
        WARNING,
        ERROR
    }

    /** Tells of something that went as it should. */
    public static Diagnostic info(String message) {
        return new Diagnostic(Severity.INFO, "", null, 0, message, "", "");
    }

    /** Tells of something that is probably not as the user meant it. */
    public static Diagnostic warning(String message, String remedy) {
        return new Diagnostic(Severity.WARNING, "", null, 0, message, remedy, "");
    }

    /** Tells of something that is wrong. */
    public static Diagnostic error(String message, String remedy) {
        return new Diagnostic(Severity.ERROR, "", null, 0, message, remedy, "");
    }

    /** Returns a copy with this subject. */
    public Diagnostic about(String subject) {
        return new Diagnostic(severity, subject, file, line, message, remedy, details);
    }

    /** Returns a copy with this place. */
    public Diagnostic at(Path file, int line) {
        return new Diagnostic(severity, subject, file, line, message, remedy, details);
    }

    /** Returns a copy with these details. */
    public Diagnostic withDetails(String details) {
        return new Diagnostic(severity, subject, file, line, message, remedy, details);
    }

    /** Returns all but the details, as in {@code subject: file:line: message; remedy}. */
    public String summary() {
        String place = file == null ? "" : Names.ofFile(file) + (line > 0 ? ":" + line : "");
        return join(": ", subject, place, join("; ", message, remedy));
    }

    /** Returns the summary, and the details below it. */
    @Override
    public String toString() {
        return join("\n", summary(), details);
    }

    private static String join(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }
}
