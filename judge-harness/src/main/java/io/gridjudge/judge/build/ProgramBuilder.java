package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes programs from code. Sources are compiled as UTF-8 copies, so problem folders are only read. */
public final class ProgramBuilder {
    private final Jvm jvm;
    private final ProcessRunner runner;
    private final Path workDirectory;
    private final CommandBuilder commands = new CommandBuilder();
    private final JavaBuilder java;

    public ProgramBuilder(Jvm jvm, Path workDirectory, ProcessRunner runner) {
        this.runner = runner;
        this.jvm = jvm;
        this.workDirectory = workDirectory;
        java = new JavaBuilder(jvm);
    }

    public Program build(Code code) throws IOException {
        if (code instanceof Code.MainClass main) {
            return new Program(new JavaLauncher(jvm, main.classPath(), main.name()), null);
        }
        Code.Sources sources = (Code.Sources) code;
        BuildDirectory directory = new BuildDirectory(workDirectory, runner);
        SortedMap<String, String> texts = new TreeMap<>();
        for (Map.Entry<String, Path> file : sources.files().entrySet()) {
            if (isSource(sources, file.getKey())) {
                texts.put(file.getKey(), sources.constants().substituteIn(SavedText.read(file.getValue())));
            } else {
                directory.addData(file.getKey(), file.getValue(), sources.constants());
            }
        }
        Language language = sources.language();
        if (language.equals(Language.SCRIPTS)) {
            return ScriptBuilder.build(directory);
        }
        if (texts.isEmpty()) {
            throw new CompileException("it has no file in " + language.name() + "; add one, or correct its language");
        }
        return language.equals(Language.JAVA)
                ? java.build(sources, texts, directory)
                : commands.build(sources, texts, directory);
    }

    /** Where the problem names a file's language, its extension does not matter. */
    private static boolean isSource(Code.Sources sources, String name) {
        return sources.language().claims(name)
                || (Files.isRegularFile(sources.location()) && sources.own().containsKey(name));
    }

    /** Returns the files that decide how code in this language is built and run. */
    public List<Path> toolchain(Language language) throws IOException {
        if (language.equals(Language.JAVA)) {
            return jvm.identifyingFiles();
        }
        return language.equals(Language.SCRIPTS)
                ? ScriptBuilder.tools()
                : commands.tools(language, new BuildDirectory(workDirectory, runner));
    }
}
