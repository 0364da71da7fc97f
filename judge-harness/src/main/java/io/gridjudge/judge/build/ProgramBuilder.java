package io.gridjudge.judge.build;

import io.gridjudge.judge.format.ClassPath;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompileLimits;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.process.MachineFaults;
import io.gridjudge.judge.process.ProcessRunner;
import io.gridjudge.judge.sandbox.Confinement;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes programs from code. Sources are compiled as UTF-8 copies, so problem folders are only read. */
public final class ProgramBuilder {
    private final Jvm jvm;
    private final ProcessRunner runner;
    private final Path workDirectory;
    private final Toolchains toolchains = new Toolchains(this::newDirectory);
    private final ConfinedToolchains confinedToolchains;
    private final EmptyPrograms emptyPrograms;
    private final JvmOptions jvmOptions;
    private final CommandBuilder commands;
    private final JavaBuilder java;

    public ProgramBuilder(Jvm jvm, Path workDirectory, ProcessRunner runner) {
        this.runner = runner;
        this.jvm = jvm;
        this.workDirectory = workDirectory;
        java = new JavaBuilder(jvm, runner.machine());
        jvmOptions = new JvmOptions(jvm);
        confinedToolchains = new ConfinedToolchains(
                workDirectory,
                (empty, confinement) -> buildAndRun(empty, confinement, CompileLimits.DEFAULT.memoryKiB()));
        emptyPrograms = new EmptyPrograms(workDirectory, runner.faults(), this::buildAndRun);
        commands = new CommandBuilder(toolchains, jvm, runner.machine());
    }

    public Program build(BuildTarget target) throws IOException {
        Code code = target.code();
        Confinement confinement = target.isConfined() ? confinementOf(target) : Confinement.NONE;
        return buildUnlessMachineFails(code, confinement)
                .builtFrom(
                        code,
                        confinement,
                        memoryKiB -> emptyPrograms.requireWorking(
                                code.language(), confinement, memoryKiB, "the system could not run the program"));
    }

    private Program buildUnlessMachineFails(Code code, Confinement confinement) throws IOException {
        try {
            return build(code, confinement);
        } catch (CompileException e) {
            if (MachineFaults.complaintIn(e.wholeOutput).isEmpty()) {
                throw e;
            }
            emptyPrograms.requireWorking(
                    code.language(),
                    confinement,
                    CompileLimits.DEFAULT.memoryKiB(),
                    "the machine has failed the compiler");
            if (!confinement.confines()) {
                runner.faults().checkRefusal(e.wholeOutput);
            }
            // The words were the source's own, or the fault has passed.
            return build(code, confinement);
        }
    }

    private Confinement confinementOf(BuildTarget target) throws IOException {
        Language language = target.code().language();
        List<String> words = new ArrayList<>();
        // A script finds its tools by name.
        toolchain(language)
                .forEach(tool -> words.add("" + (language.equals(Language.SCRIPTS) ? tool.getFileName() : tool)));
        Stream.of(language.compile(), language.run())
                .forEach(command -> command.stream().skip(1).forEach(words::add));
        words.addAll(language.options().forCompiler());
        words.addAll(language.options().forJvm());
        Confinement confinement = target.confinement().running(words);
        confinedToolchains.requireWorking(language, confinement);
        if (target.code() instanceof Code.MainClass main) {
            confinement = confinement.reading(ClassPath.withReferencedJars(main.classPath()).stream()
                    .filter(Files::isRegularFile)
                    .toList());
        }
        return confinement;
    }

    private void buildAndRun(Code.Sources sources, Confinement confinement, long memoryKiB) throws IOException {
        Program program = build(sources, confinement).builtFrom(sources, confinement, limit -> {});
        Program.Invocation start = program.launcher().invocations(memoryKiB).get(0);
        var limits = new CompileLimits(CompileLimits.DEFAULT.cpuTime(), memoryKiB);
        new BuildDirectory(workDirectory, runner, limits, Path.of(""), program.confinement())
                .run(start.command(), start.environment());
    }

    private Program build(Code code, Confinement confinement) throws IOException {
        jvmOptions.requireAccepted(code.language(), () -> newDirectory(confinement));
        if (code instanceof Code.MainClass main) {
            return java.build(main, this::newDirectory);
        }
        Code.Sources sources = (Code.Sources) code;
        BuildDirectory directory =
                new BuildDirectory(workDirectory, runner, sources.compileLimits(), sourceFolder(sources), confinement);
        SortedMap<String, String> texts = new TreeMap<>();
        for (Map.Entry<String, Path> file : sources.files().entrySet()) {
            if (sources.isSource(file.getKey())) {
                texts.put(
                        file.getKey(),
                        sources.constants().substituteIn(SourceText.read(file.getKey(), file.getValue(), sources)));
            } else if (sources.language().isC()
                    && Language.isHeader(file.getKey())
                    && Files.size(file.getValue()) <= SavedText.MAX_BYTES) {
                String text = sources.constants().substituteIn(SourceText.readOffered(file.getValue(), sources));
                directory.addData(file.getKey(), file.getValue(), Optional.of(text));
            } else {
                directory.addData(file.getKey(), file.getValue(), sources.constants());
            }
        }
        Language language = sources.language();
        boolean hasScripts = language.equals(Language.SCRIPTS);
        if (texts.isEmpty() && !hasScripts) {
            throw new CompileException("it has no file in " + language.name() + "; add one, or correct its language");
        }
        Program program = hasScripts
                ? ScriptBuilder.build(sources, directory)
                : language.isJava() ? java.build(sources, texts, directory) : commands.build(sources, texts, directory);
        directory.requireFewFiles();
        return program;
    }

    private BuildDirectory newDirectory() throws IOException {
        return newDirectory(Confinement.NONE);
    }

    private BuildDirectory newDirectory(Confinement confinement) throws IOException {
        return new BuildDirectory(workDirectory, runner, CompileLimits.DEFAULT, Path.of(""), confinement);
    }

    /** Returns as many of the folders above the source as its helpers' paths lead out of. */
    private static Path sourceFolder(Code.Sources sources) {
        if (PythonPackage.is(sources)) {
            return Path.of(PythonPackage.nameOf(sources));
        }
        int depth = sources.helpers().keySet().stream()
                .mapToInt(name ->
                        (int) Stream.of(name.split("/")).takeWhile(".."::equals).count())
                .max()
                .orElse(0);
        int end = sources.location().getNameCount() - 1;
        return depth == 0 ? Path.of("") : sources.location().subpath(end - depth, end);
    }

    /** Returns the files that decide how code in this language is built and run. */
    public List<Path> toolchain(Language language) throws IOException {
        if (language.equals(Language.SCRIPTS)) {
            return ScriptBuilder.tools();
        }
        List<Path> tools = new ArrayList<>(language.isJava() ? List.of() : toolchains.of(language));
        tools.addAll(language.platform().isJvm() ? jvm.identifyingFiles() : List.of());
        return tools;
    }
}
