package io.gridjudge.solver.task;

import io.gridjudge.solver.Strategy;
import io.gridjudge.solver.text.ListOptions;
import io.gridjudge.solver.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The few options of a task's main class, which has to run without a command-line library. */
final class TaskOptions {
    static final String STRATEGY = "--strategy";
    static final String DICTIONARY = "--dictionary";
    private static final int BAD_INPUT = 1;
    private static final int BAD_USAGE = 2;

    private final Map<String, String> values = new HashMap<>();
    /** Wrong arguments throw {@link IllegalArgumentException}, here or when they are asked for. */
    TaskOptions(String[] args, List<String> known) {
        int next = 0;
        while (next < args.length) {
            String arg = args[next++];
            int equals = arg.indexOf('=');
            String name = equals < 0 ? arg : arg.substring(0, equals);
            if (!known.contains(name)) {
                throw new IllegalArgumentException("unknown option " + name + "; the options are "
                        + String.join(", ", known) + ", and the input comes on standard input");
            }
            if (name.equals(ListOptions.FOLD_ACCENTS) || name.equals(ListOptions.NO_NAMES)) {
                if (equals >= 0) {
                    throw new IllegalArgumentException(name + " takes no value");
                }
                values.put(name, "");
                continue;
            }
            if (equals < 0 && next == args.length) {
                throw new IllegalArgumentException(name + " needs a value");
            }
            values.put(name, equals < 0 ? args[next++] : arg.substring(equals + 1));
        }
    }

    ListOptions list() {
        String encodingName = values.get(ListOptions.ENCODING);
        if (encodingName != null && dictionary() == null) {
            throw new IllegalArgumentException(ListOptions.ENCODING + " needs a " + DICTIONARY);
        }
        return new ListOptions(
                null,
                ListOptions.encodingNamed(encodingName),
                values.get(ListOptions.COLUMN),
                Spelling.of(values.get(ListOptions.LANGUAGE), values.containsKey(ListOptions.FOLD_ACCENTS)),
                values.containsKey(ListOptions.NO_NAMES));
    }

    /** Ends the process with the message, and the status for bad usage or bad input. */
    static void exit(Exception cause) {
        System.err.println(cause.getMessage());
        System.exit(cause instanceof IllegalArgumentException ? BAD_USAGE : BAD_INPUT);
    }

    Strategy strategy(String usual) {
        return Strategy.named(values.getOrDefault(STRATEGY, usual));
    }

    @Nullable
    String dictionary() {
        return values.get(DICTIONARY);
    }
}
