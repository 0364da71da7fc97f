package io.gridjudge.judge.command;

/** Quotes a word of a command, so that a shell hands it on as it is. */
final class ShellWords {
    private ShellWords() {}

    static String forPosix(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Double quotes serve both PowerShell and cmd. Signs that PowerShell reads within them need its single quotes. */
    static String forWindows(String word) {
        // PowerShell ends a word that starts with one dash at its first dot or colon.
        if (word.matches("(?!-[^-].*[.:])[\\w+=:./\\\\-]+")) {
            return word;
        }
        // It takes typographic quotes for plain ones. A program takes a backslash before the last quote for an escape.
        return word.matches("(?s).*[$`\"%\\u201C-\\u201E].*")
                ? "'" + word.replaceAll("['\\u2018-\\u201B]", "$0$0") + "'"
                : '"' + word.replaceFirst("\\\\+$", "$0$0") + '"';
    }
}
