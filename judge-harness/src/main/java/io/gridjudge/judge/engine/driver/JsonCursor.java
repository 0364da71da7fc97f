package io.gridjudge.judge.engine.driver;

/** Reads the tokens of a method's input. What is no JSON throws {@link Misfit}. */
final class JsonCursor {
    private static final int SHOWN_LETTERS = 30;

    private final String text;
    private int at;

    JsonCursor(String text) {
        this.text = text;
    }

    int offset() {
        return at;
    }

    void moveTo(int offset) {
        at = offset;
    }

    /** Takes the {@code name =} before an argument. Returns the name, which is empty if there is none. */
    String name() {
        int start = at;
        String word = peek() == '"' ? "" : word();
        if (!word.isEmpty() && takes("=")) {
            return word;
        }
        at = start;
        return "";
    }

    void skipValue() {
        int depth = 0;
        do {
            char next = peek();
            if (next == '"') {
                string();
            } else if (next == 0 || (depth == 0 && "]},:=".indexOf(next) >= 0)) {
                throw new Misfit("it is no JSON: "
                        + (next == 0 ? "a bracket is not closed, or a value is missing" : shown() + " is no value"));
            } else if (word().isEmpty()) {
                depth += "[{".indexOf(next) >= 0 ? 1 : "]}".indexOf(next) >= 0 ? -1 : 0;
                at++;
            }
        } while (depth > 0);
    }

    String shown() {
        int start = at;
        int end = peek() == '"' ? text.indexOf('"', at + 1) + 1 : word().isEmpty() ? text.length() : at;
        return text.substring(start, Math.min(Math.max(end, start), start + SHOWN_LETTERS))
                .strip()
                .replace('\n', ' ');
    }

    /** Tells whether anything is inside. */
    boolean opens(char bracket, String closing) {
        at += peek() == bracket ? 1 : 0;
        return !takes(closing);
    }

    boolean goesOn(String closing) {
        if (takes(closing)) {
            return false;
        } else if (!takes(",")) {
            throw new Misfit(" is no JSON: a comma is missing before " + shown());
        }
        return true;
    }

    String key() {
        String key = peek() == '"' ? string() : null;
        if (key == null || !takes(":")) {
            throw new Misfit(" is no JSON: a key in quotes and a colon are missing before " + shown());
        }
        return key;
    }

    String string() {
        StringBuilder string = new StringBuilder();
        try {
            for (at++; text.charAt(at) != '"'; at++) {
                if (text.charAt(at) != '\\') {
                    string.append(text.charAt(at));
                } else if (text.charAt(++at) == 'u') {
                    string.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                    at += 4;
                } else {
                    string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at))));
                }
            }
        } catch (IndexOutOfBoundsException | NumberFormatException e) {
            throw new Misfit("it is no JSON: a string is not closed, or has a backslash that means nothing");
        }
        at++;
        return string.toString();
    }

    String word() {
        peek();
        int start = at;
        while (at < text.length()
                && (Character.isJavaIdentifierPart(text.charAt(at)) || "+-.".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        return text.substring(start, at);
    }

    boolean takes(String expected) {
        boolean isThere = peek() != 0 && text.startsWith(expected, at);
        at += isThere ? expected.length() : 0;
        return isThere;
    }

    /** Skips white space, also that of a web page, and returns 0 at the end. */
    char peek() {
        while (at < text.length() && (text.charAt(at) <= ' ' || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }
}
