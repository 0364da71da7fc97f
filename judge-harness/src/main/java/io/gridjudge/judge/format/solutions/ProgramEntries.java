package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.Option;
import io.gridjudge.judge.Project;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves what the entries of a {@code judge.yaml} take from the build: classes, providers and paths. */
public record ProgramEntries(Path folder, Project project, Language java, Charset encoding) {

    Code.MainClass mainClass(Yaml main) {
        return main.blamedFor(() -> {
            ClassPath classPath = new ClassPath(project.classPath());
            requireClass(classPath, main.text(), main);
            String remedy = "add public static void main(String[] args)";
            main.require(classPath.canLaunch(main.text()), main.text() + " has no main method", remedy);
            return new Code.MainClass(main.text(), project.classPath(), java, encoding);
        });
    }

    Code.MainClass methodOf(String type, String method, Yaml mention) {
        return mention.blamedFor(() -> {
            requireClass(new ClassPath(project.classPath()), type, mention);
            return new Code.MainClass(type, project.classPath(), java.calling(method), encoding);
        });
    }

    List<String> implementations(Yaml type) {
        return type.blamedFor(() -> {
            ClassPath classPath = new ClassPath(project.classPath());
            requireClass(classPath, type.text(), type);
            List<String> found = classPath.implementations(type.text());
            type.require(!found.isEmpty(), "no class of the project implements " + type.text(), "add one");
            return found;
        });
    }

    List<String> providers(Yaml strategies) {
        return strategies.blamedFor(() -> {
            ClassPath classPath = new ClassPath(project.classPath());
            List<String> providers = classPath.providers(strategies.text());
            String remedy = "list their classes in META-INF/services/%s, or correct the interface's name";
            strategies.require(!providers.isEmpty(), "no provider is registered", remedy.formatted(strategies.text()));
            for (String provider : providers) {
                requireClass(classPath, provider, strategies);
            }
            return providers;
        });
    }

    private static void requireClass(ClassPath classPath, String name, Yaml mention) throws IOException {
        if (classPath.classFiles(name).isEmpty()) {
            String remedy = "check its full name, or say where it is with ";
            throw mention.error(
                    "class " + name + " is not on the project's class path", ui -> remedy + ui.flag(Option.MODULE));
        }
    }

    Path sourceFile(Yaml source) {
        return source.blamedFor(() -> {
            Path file = folder.resolve(expand(source, source.text(), Map.of())).normalize();
            String remedy = "have the build make it by the compile phase";
            String name = Names.ofFile(file);
            source.require(Files.exists(file), "there is no file " + name, "correct the path, or " + remedy);
            Instant made = Files.getLastModifiedTime(file).toInstant();
            source.require(
                    !source.text().contains("${build}") || !made.isBefore(project.startTime()),
                    name + " was not made in this run, and may be stale",
                    "have the build write it every time, by the compile phase");
            return file;
        });
    }

    List<String> arguments(Yaml entry, @Nullable String strategy) {
        return expandedArguments(entry, strategy == null ? Map.of() : Map.of("${strategy}", strategy));
    }

    /** Seed and size stay variables until each call. */
    List<String> generatorArguments(Yaml entry) {
        return expandedArguments(
                entry,
                Map.of(AuxiliaryProgram.SEED, AuxiliaryProgram.SEED, AuxiliaryProgram.SIZE, AuxiliaryProgram.SIZE));
    }

    private List<String> expandedArguments(Yaml entry, Map<String, String> own) {
        Yaml args = entry.section("args");
        List<String> words = entry.get("args").map(Yaml::words).orElse(List.of());
        Stream<String> expanded = words.stream().map(word -> expand(args, word, own));
        return args.blamedFor(expanded::toList);
    }

    private String expand(Yaml where, String text, Map<String, String> own) {
        Matcher variables = Language.VARIABLE.matcher(text);
        return variables.replaceAll(variable -> Matcher.quoteReplacement(
                own.containsKey(variable.group()) ? own.get(variable.group()) : valueOf(where, variable.group())));
    }

    private String valueOf(Yaml where, String variable) {
        return switch (variable) {
            case "${problem}" -> folder.toString();
            case "${build}" -> project.buildDirectory().toString();
            case "${strategy}" ->
                throw where.error("${strategy} works only in the args of an entry with strategies", "");
            case AuxiliaryProgram.SEED, AuxiliaryProgram.SIZE ->
                throw where.error(variable + " works only in the args of a generator", "");
            default -> throw where.error("unknown variable " + variable, "use ${problem}, ${build} or ${strategy}");
        };
    }

    static String simpleName(String className) {
        return className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
}
