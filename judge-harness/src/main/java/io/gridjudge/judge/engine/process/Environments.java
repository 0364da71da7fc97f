package io.gridjudge.judge.engine.process;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The environment variables that commands get. */
public final class Environments {
    // Any JVM obeys these, and announces that it does.
    static final Set<String> JVM_OPTIONS =
            Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS");
    static final String UTF8_LOCALE = System.getProperty("os.name").startsWith("Mac") ? "en_US.UTF-8" : "C.UTF-8";

    private static final Map<String, String> COMMON = common();

    /** For solutions: no secret of the machine, and the same locale and time zone on every one. */
    public static Map<String, String> minimal(Path directory) {
        Map<String, String> variables = new HashMap<>(COMMON);
        variables.put("HOME", directory.toString());
        variables.put("TMPDIR", directory.toString());
        variables.put("TEMP", directory.toString());
        return variables;
    }

    private static Map<String, String> common() {
        // Python would otherwise write into the program's own folder.
        Map<String, String> variables =
                new HashMap<>(Map.of("LC_ALL", UTF8_LOCALE, "TZ", "UTC", "PYTHONDONTWRITEBYTECODE", "1"));
        // What a program needs to be found and loaded. Windows starts nothing without SystemRoot.
        Set.of("PATH", "LD_LIBRARY_PATH", "SystemRoot")
                .forEach(name -> variables.compute(name, (absent, none) -> System.getenv(name)));
        return variables;
    }

    /** For compilers, which find their parts through the user's settings. */
    public static Map<String, String> forTools(Path temporaryFolder) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().removeAll(JVM_OPTIONS);
        variables.remove("CLASSPATH");
        // What a stopped compiler leaves there is removed with the judge's own files.
        variables.put("TMPDIR", temporaryFolder.toString());
        // The judge has to understand a compiler's words for a fault of the machine.
        variables.remove("LANGUAGE");
        variables.put("LC_ALL", UTF8_LOCALE);
        return variables;
    }
}
