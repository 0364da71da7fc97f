import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Holds an input to the statement's format. */
public class Validate {
    public static void main(String[] args) throws IOException {
        if (new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1).matches("(([A-Z] ){4}[A-Z]\n){5}")) {
            System.exit(42);
        }
        System.err.println("expected five lines of five capital letters, separated by single spaces");
        System.exit(43);
    }
}
