package io.gridjudge.judge.text;

import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;

/** SHA-256, in hexadecimal. */
public final class Digests {
    public static String of(String text) {
        return DigestUtils.sha256Hex(text);
    }

    public static String of(Path file) {
        return Uncheck.get(() -> new DigestUtils("SHA-256").digestAsHex(file));
    }
}
