package io.gridjudge.solver.download;

import io.gridjudge.solver.text.BadInputException;
import java.util.Locale;
import okio.ByteString;

/** A checksum that pins a file. */
public record Sha256(String hex) {
    public Sha256 {
        if (!hex.matches("\\p{XDigit}{64}")) {
            throw new IllegalArgumentException("a SHA-256 is 64 hexadecimal digits");
        }
        hex = hex.toLowerCase(Locale.ROOT);
    }

    static Sha256 of(byte[] bytes) {
        return new Sha256(ByteString.of(bytes).sha256().hex());
    }

    public void check(String name, byte[] bytes) throws BadInputException {
        Sha256 actual = of(bytes);
        if (!equals(actual)) {
            throw new BadInputException(
                    name, "has the SHA-256 " + actual.hex + ", not " + hex + "; check the source, or correct --sha256");
        }
    }
}
