package io.gridjudge.judge;

import io.gridjudge.judge.text.OwnFiles;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;

/** A request, a problem or the machine keeps the judge from its work. A solution's own failure is a verdict instead. */
public final class JudgeException extends RuntimeException {
    private final transient Function<FrontEnd, Diagnostic> diagnostic;

    /** Takes the diagnostic as a function of the front end, which spells the options in it. */
    public JudgeException(Function<FrontEnd, Diagnostic> diagnostic) {
        super(diagnostic.apply(FrontEnd.LIBRARY).toString());
        this.diagnostic = diagnostic;
    }

    /** For a remedy that names no option. */
    public JudgeException(String message, String remedy) {
        this(message, frontEnd -> remedy);
    }

    /** For a remedy that names an option or a goal. */
    public JudgeException(String message, Function<FrontEnd, String> remedy) {
        this(frontEnd -> Diagnostic.error(message, remedy.apply(frontEnd)));
    }

    /** For a fault in what was given for an option. */
    public JudgeException(Option option, String message, String remedy) {
        this(frontEnd -> Diagnostic.error(message, remedy).about(frontEnd.name(option)));
    }

    /** For a value that an option does not take. */
    public static JudgeException badValue(Option option, Object value, String remedy) {
        return new JudgeException(ui -> Diagnostic.error(ui.name(option) + " is \"" + value + "\"", remedy));
    }

    /** Puts any failure into words. */
    public static JudgeException of(Exception failure) {
        if (failure instanceof JudgeException explained) {
            return explained;
        }
        JudgeException explained = new JudgeException(failure.toString(), "");
        if (failure instanceof InvalidPathException invalid) {
            String remedy = "if it holds letters beyond ASCII, run with LC_ALL=C.UTF-8";
            explained = new JudgeException(invalid.getInput() + " cannot be used as a path", remedy);
        } else if (failure instanceof SavedText.UnusableException unusable) {
            Diagnostic fault = Diagnostic.error("" + unusable.getReason(), unusable.remedy);
            explained = new JudgeException(ui -> fault.at(Path.of(unusable.getFile()), unusable.line));
        } else if (failure instanceof OwnFiles.InTheWayException foreign) {
            explained = new JudgeException(
                            "" + foreign.getReason(), "move or delete it, or have the judge write elsewhere")
                    .at(Path.of(foreign.getFile()));
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            explained =
                    ofFileFault(String.valueOf(failure instanceof UncheckedIOException ? failure.getCause() : failure));
        }
        explained.initCause(failure);
        return explained;
    }

    private static JudgeException ofFileFault(String cause) {
        String message =
                "cannot use a file (" + cause.replaceFirst("^java\\.\\S+\\.(IO|FileSystem)Exception: ", "") + ")";
        if (cause.matches("(?s).*(No space left|quota exceeded).*")) {
            return new JudgeException("the disk is full: " + message, "free some space");
        }
        String limit = cause.contains("Too many open files") ? "-n" : cause.contains("File too large") ? "-f" : "";
        return new JudgeException(
                message, limit.isEmpty() ? "check its rights and free space" : "raise the limit of ulimit " + limit);
    }

    /** Returns the same fault, placed in a file or folder. */
    public JudgeException at(Path file) {
        return new JudgeException(frontEnd -> diagnostic(frontEnd).at(file, 0));
    }

    /** Returns the same fault, with lines that back it up. */
    public JudgeException withDetails(String details) {
        return new JudgeException(frontEnd -> diagnostic(frontEnd).withDetails(details));
    }

    /** Returns the cause and the remedy. The exception's own message is that for {@link FrontEnd#LIBRARY}. */
    public Diagnostic diagnostic(FrontEnd frontEnd) {
        return diagnostic.apply(frontEnd);
    }
}
