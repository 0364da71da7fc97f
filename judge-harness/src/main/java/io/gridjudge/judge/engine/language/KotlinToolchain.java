package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.engine.program.KeptBuild;
import io.gridjudge.judge.engine.program.Program;
import io.gridjudge.judge.engine.sandbox.Confinement;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Kotlin is compiled to one jar, and run as Java is. */
final class KotlinToolchain extends CommandToolchain {
    KotlinToolchain() {
        super(
                Language.builtIn(
                        "kotlin",
                        "kt",
                        "kotlinc -include-runtime -nowarn -d ${dir}/solution.jar ${compile_options} ${source}",
                        "${dir}/solution.jar"),
                "fun main() {}");
    }

    @Override
    public boolean takesJvmOptions() {
        return true;
    }

    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        return index.declaringNamesOf(source, language);
    }

    @Override
    public Inputs inputsOf(Code code, BuildContext context) throws IOException {
        Inputs own = super.inputsOf(code, context);
        List<Path> installed = Stream.concat(own.installed().stream(), context.jvm.identifyingFiles().stream())
                .toList();
        return new Inputs(installed, own.commands(), own.options(), own.files(), own.scripts());
    }

    @Override
    public Program build(Code code, Confinement confinement, BuildContext context, KeptBuild kept) throws IOException {
        JavaLauncher.requireOptionsAccepted(code.language(), confinement, context);
        return super.build(code, confinement, context, kept);
    }

    /** Left to itself, kotlinc takes any JVM that it finds, with a heap of 512 MiB. */
    @Override
    Map<String, String> prepare(BuildDirectory directory) {
        String options =
                "-Xmx" + directory.limits.memoryKiB() / 2 + "k -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1";
        return Map.of("JAVA_HOME", "" + directory.context.jvm.home(), "JAVA_OPTS", options);
    }

    /** kotlinc names the main class only if there is just one. Else the package format starts MainKt. */
    @Override
    Program.Launcher launcher(Compilation compilation) throws IOException {
        Path jar = compilation.directory().sourceFolder.resolve("solution.jar");
        try (JarFile file = new JarFile(jar.toFile())) {
            String only = file.getManifest() == null
                    ? null
                    : file.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
            String entry = compilation.sources().entry();
            Stream<String> candidates = entry == null
                    ? Stream.of(Objects.toString(only, "MainKt"))
                    : Stream.of(
                            entry,
                            StringUtils.capitalize(entry).replaceFirst("(\\.kt)?$", "Kt"),
                            Objects.toString(only, ""));
            String main = candidates
                    .filter(name -> file.getEntry(name.replace('.', '/') + ".class") != null)
                    .findFirst()
                    .orElse(null);
            if (main == null) {
                throw CompileException.withoutMain(
                        "it needs exactly one fun main(); add that function, or name its class as the entrypoint");
            }
            return new JavaLauncher(
                    compilation.directory().context, compilation.language().options(), List.of(jar), main);
        }
    }
}
