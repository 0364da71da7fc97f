package io.gridjudge.judge.engine.program;

import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.text.ProgramOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The JVM that runs Java solutions, by the real path of its {@code java}. */
public record Jvm(Path java) {
    public static Jvm current() {
        return at(Path.of(System.getProperty("java.home"))).orElseThrow();
    }

    /** Takes a {@code java} executable, or the home or {@code bin} folder of a JDK. */
    public static Optional<Jvm> at(Path path) {
        return Stream.of(path, path.resolve("bin/java"), path.resolve("java"))
                .flatMap(candidate -> Executables.at(candidate).stream())
                .findFirst()
                .map(java -> new Jvm(Uncheck.get(java::toRealPath)));
    }

    public boolean isCurrent() {
        return java.equals(current().java);
    }

    public Path home() {
        return java.resolveSibling("..").normalize();
    }

    public List<Path> identifyingFiles() {
        return List.of(java, home().resolve("release"));
    }

    /** Tells whether its release file shows that it is newer than a version of Java. */
    public boolean isNewerThan(int version) {
        Matcher own = Pattern.compile("(?m)^JAVA_VERSION=\"(\\d{1,4})")
                .matcher(Uncheck.get(() -> ProgramOutput.head(home().resolve("release"))));
        return own.find() && Integer.parseInt(own.group(1)) > version;
    }

    public Optional<Path> javac() {
        return Executables.at(java.resolveSibling("javac"));
    }
}
