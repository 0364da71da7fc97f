package io.gridjudge.solver.cli;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual call of {@code score} without picocli, whose start costs as much as scoring 100,000 boards and cannot
 * be shared between threads. Whatever is unusual or wrong is left to picocli, and so are help and all messages.
 */
final class UsualScoreCall {
    private UsualScoreCall() {}

    /** Returns the command as picocli would fill it in, or null. */
    static @Nullable ScoreCommand parse(String... args) {
        Queue<String> rest = new ArrayDeque<>(Arrays.asList(args));
        if (!"score".equals(rest.poll())) {
            return null;
        }
        ScoreCommand command = new ScoreCommand();
        Set<String> seen = new HashSet<>();
        for (String arg = rest.poll(); arg != null; arg = rest.poll()) {
            String name = "FILE";
            String value = arg;
            if (arg.startsWith("-")) {
                int equals = arg.indexOf('=');
                name = equals < 0 ? arg : arg.substring(0, equals);
                value = equals < 0 ? null : arg.substring(equals + 1);
            }
            if (!seen.add(name)) {
                return null;
            } else if (arg.equals(SearchOptions.QU)) {
                command.search.qIsQu = true;
            } else if (!set(command, name, value != null ? value : rest.poll())) {
                return null;
            }
        }
        return command;
    }

    private static boolean set(ScoreCommand command, String name, @Nullable String value) {
        // A value with a dash may be an option that follows too soon.
        if (value == null || value.isEmpty() || value.startsWith("-")) {
            return false;
        } else if (name.equals("FILE")) {
            command.search.input.file = value;
        } else if (name.equals(DictionaryOptions.DICTIONARY)) {
            command.search.dictionary.source = value;
        } else if (name.equals(ScoreCommand.THREADS) && Count.isValid(value)) {
            command.threads = Integer.parseInt(value);
        } else {
            return false;
        }
        return true;
    }
}
