package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.FileStamp;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** A digest of all that a result depends on, with the stamps of the files among that. */
public record CacheKey(String digest, List<FileStamp> stamps) {
    /** Takes other keys, lists, records, and values whose text says all about them. */
    static CacheKey of(@Nullable Object... parts) {
        StringBuilder text = new StringBuilder();
        List<FileStamp> stamps = new ArrayList<>();
        add(Arrays.asList(parts), text, stamps);
        return new CacheKey(Digests.of(text.toString()), stamps);
    }

    private static void add(@Nullable Object part, StringBuilder text, List<FileStamp> stamps) {
        if (part instanceof CacheKey key) {
            text.append(key.digest);
            stamps.addAll(key.stamps);
        } else if (part instanceof Collection<?> parts) {
            text.append(parts.size()).append('[');
            parts.forEach(one -> add(one, text, stamps));
        } else if (part instanceof Record fields) {
            // Its own text would take longer to link than the key to make.
            for (RecordComponent field : fields.getClass().getRecordComponents()) {
                add(Failable.get(() -> field.getAccessor().invoke(fields)), text, stamps);
            }
        } else {
            text.append(part).append('\0');
        }
    }

    CacheKey withoutStamps() {
        return new CacheKey(digest, List.of());
    }

    /** Says that what a result depends on cannot be known, so that it must not be reused. */
    public static final class UnknownException extends RuntimeException {
        UnknownException(String reason) {
            super(reason);
        }
    }
}
