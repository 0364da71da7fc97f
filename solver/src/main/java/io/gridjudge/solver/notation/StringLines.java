package io.gridjudge.solver.notation;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The lines of a string. */
public final class StringLines implements LineSource<IllegalArgumentException> {
    private final Iterator<String> lines;

    public StringLines(String text) {
        lines = text.lines().iterator();
    }

    @Override
    public @Nullable String next() {
        while (lines.hasNext()) {
            String line = lines.next();
            if (!LineText.isBlank(line)) {
                return line;
            }
        }
        return null;
    }

    @Override
    public IllegalArgumentException error(String cause) {
        return new IllegalArgumentException(cause);
    }
}
