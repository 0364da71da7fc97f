package io.gridjudge.judge.build;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.MachineFaults;
import io.gridjudge.judge.sandbox.Confinement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Programs that do nothing. When a compiler or a program blames the machine, one of these is tried in the same way: any
 * program can print such words, but only the machine can make an empty one fail.
 */
public final class EmptyPrograms {
    // For any other language an empty file is tried, which suits most interpreters.
    private static final Map<String, String> SOURCES = Map.of(
            "java", "public class Main { public static void main(String[] args) {} }",
            "kotlin", "fun main() {}",
            "rust", "fn main() {}",
            "go", "package main\nfunc main() {}",
            "csharp", "class Empty { static void Main() {} }",
            "c", "int main(void) { return 0; }",
            "cpp", "#include <iostream>\nint main() {}");

    /** Builds and runs a source, and throws {@link CompileException} with the words of whichever fails. */
    interface Trial {
        void run(Code.Sources sources, Confinement confinement, long memoryKiB) throws IOException;
    }

    private final Path workDirectory;
    private final MachineFaults faults;
    private final Trial trial;
    private final Set<List<?>> working = ConcurrentHashMap.newKeySet();

    EmptyPrograms(Path workDirectory, MachineFaults faults, Trial trial) {
        this.workDirectory = workDirectory;
        this.faults = faults;
        this.trial = trial;
    }

    /** Writes one to the file. A folder with its own scripts has no language to write it in. */
    public static Optional<Code.Sources> in(Language language, Path file) throws IOException {
        Files.writeString(file, SOURCES.getOrDefault(language.name(), "") + "\n");
        return language.extensions().stream()
                .findFirst()
                .map(extension -> Code.Sources.ofFile(file, "empty." + extension, language));
    }

    /** Throws {@link JudgeException}, which starts with the given effect, if the machine fails an empty program too. */
    void requireWorking(Language language, Confinement confinement, long memoryKiB, String effect) throws IOException {
        List<?> conditions = List.of(language, confinement, memoryKiB);
        Optional<Code.Sources> empty = working.contains(conditions)
                ? Optional.empty()
                : in(language, Files.createTempFile(workDirectory, "empty", ""));
        try {
            if (empty.isPresent()) {
                trial.run(empty.get(), confinement, memoryKiB);
            }
        } catch (CompileException | JudgeException e) {
            Optional<String> complaint = MachineFaults.complaintIn(
                    e instanceof CompileException failed ? failed.wholeOutput : "" + e.getMessage());
            if (complaint.isPresent()) {
                throw faults.fault(effect + " (" + complaint.get() + ")", "");
            } else if (e instanceof JudgeException) {
                throw e;
            }
        }
        working.add(conditions);
    }
}
