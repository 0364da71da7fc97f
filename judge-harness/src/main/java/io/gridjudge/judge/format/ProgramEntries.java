package io.gridjudge.judge.format;

import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Resolves what the entries of a {@code judge.yaml} take from the build: classes, providers and paths. */
record ProgramEntries(Path folder, Project project) {
    private interface Lookup<T> {
        T find() throws IOException;
    }

    private static <T> T at(Yaml mention, Lookup<T> lookup) {
        try {
            return lookup.find();
        } catch (IOException | InvalidPathException | Project.UnavailableException e) {
            throw mention.error(String.valueOf(e.getMessage()));
        }
    }

    Code.MainClass mainClass(Yaml main) {
        return at(main, () -> {
            ClassPath classPath = new ClassPath(project.classPath());
            requireClass(classPath, main.text(), main);
            if (!classPath.canLaunch(main.text())) {
                throw main.error(main.text() + " has no main method; add public static void main(String[] args)");
            }
            return new Code.MainClass(main.text(), project.classPath());
        });
    }

    List<String> providers(Yaml strategies) {
        return at(strategies, () -> {
            ClassPath classPath = new ClassPath(project.classPath());
            List<String> providers = classPath.providers(strategies.text());
            if (providers.isEmpty()) {
                throw strategies.error("no provider is registered; list their classes in META-INF/services/"
                        + strategies.text() + ", or correct the interface's name");
            }
            for (String provider : providers) {
                requireClass(classPath, provider, strategies);
            }
            return providers;
        });
    }

    private static void requireClass(ClassPath classPath, String name, Yaml mention) throws IOException {
        if (!classPath.hasClass(name)) {
            throw mention.error("class " + name + " is not on the project's class path; check its full name,"
                    + " or name the module that has it with -Djudge.module");
        }
    }

    Path sourceFile(Yaml source, List<String> warnings) {
        return at(source, () -> {
            Path file = folder.resolve(expand(source, source.text(), null)).normalize();
            if (!Files.exists(file)) {
                throw source.error("there is no file " + BrokenProblemException.shown(file)
                        + "; correct the path, or have the build make it by the compile phase");
            }
            if (source.text().contains("${build}")
                    && Files.getLastModifiedTime(file).toInstant().isBefore(project.startTime())) {
                warnings.add(source.error(
                                Folders.name(file)
                                        + " was not made in this run, and may be stale; have the build make it by the compile phase")
                        .getMessage());
            }
            return file;
        });
    }

    List<String> arguments(Yaml entry, @Nullable String strategy) {
        return entry.get("args")
                .map(args -> at(
                        args,
                        () -> args.words().stream()
                                .map(arg -> expand(args, arg, strategy))
                                .toList()))
                .orElse(List.of());
    }

    private String expand(Yaml where, String text, @Nullable String strategy) {
        return Language.VARIABLE
                .matcher(text)
                .replaceAll(variable -> Matcher.quoteReplacement(
                        switch (variable.group(1)) {
                            case "problem" -> folder.toString();
                            case "build" -> project.buildDirectory().toString();
                            case "strategy" ->
                                Optional.ofNullable(strategy)
                                        .orElseThrow(() -> where.error(
                                                "${strategy} works only in the args of an entry with strategies"));
                            default ->
                                throw where.error("unknown variable " + variable.group()
                                        + "; use ${problem}, ${build} or ${strategy}");
                        }));
    }

    static String simpleName(String className) {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
}
