package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.ProblemType;
import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.problem.AuxiliaryProgram;
import io.gridjudge.judge.problem.AuxiliaryProgram.Convention;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.ValidationConfig.Points;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Reads the checker, interactor, validators and generators that a {@code judge.yaml} names. Each is a path, or has a source or a class. */
public final class AuxiliaryEntries {

    private final CodeReader code;
    private final ProgramEntries entries;
    private final Yaml judge;

    private final Set<Path> named = new HashSet<>();
    private final Set<Path> helpers = new HashSet<>();

    public AuxiliaryEntries(CodeReader code, ProgramEntries entries, Yaml judge) {
        this.code = code;
        this.entries = entries;
        this.judge = judge;
    }

    /** For a program without which there is no verdict. */
    Optional<AuxiliaryProgram> required(String key) {
        return judge.get(key).map(entry -> {
            try {
                return read(entry, key, Convention.TESTLIB);
            } catch (CodeReader.UnrunnableException e) {
                throw entry.error("the " + key + " cannot be run: " + e.reason, e.remedy);
            }
        });
    }

    /** Hands a program that cannot be run to the consumer, with its name. */
    List<AuxiliaryProgram> listed(
            String key, Convention convention, BiConsumer<String, CodeReader.UnrunnableException> unrunnable) {
        List<AuxiliaryProgram> programs = new ArrayList<>();
        for (Yaml entry : judge.get(key)
                .map(given -> given.isScalar() || given.isMap() ? List.of(given) : given.items())
                .orElse(List.of())) {
            try {
                programs.add(read(entry, key, convention));
            } catch (CodeReader.UnrunnableException e) {
                unrunnable.accept(sourceOf(entry).orElseThrow().text(), e);
            }
        }
        return programs;
    }

    boolean trimsOutputs() {
        return judge.get("checker_trims")
                .map(given -> given.asBoolean()
                        .orElseThrow(() -> given.error("checker_trims is no switch", "give true or false")))
                .orElse(false);
    }

    Points points(ProblemType type) {
        Optional<Yaml> given = judge.get("checker_points");
        Optional<Double> full = given.flatMap(
                unit -> switch (unit.text().matches("[\\d.]+") ? "" : unit.oneOf("absolute", "percent", "fraction")) {
                    case "absolute" -> Optional.empty();
                    case "percent" -> Optional.of(100.0);
                    case "fraction" -> Optional.of(1.0);
                    default -> Optional.of(unit.positiveNumber("points"));
                });
        return new Points(type.scoring(), given.isPresent(), full.orElse(null));
    }

    /** Tells whether a file or folder is, or holds, one of the programs that have been read. */
    boolean names(Path location) {
        return named.stream().anyMatch(program -> program.startsWith(location));
    }

    /** Tells whether a file belongs to the programs that have been read. So does all in a folder of their own, such as Polygon's {@code files/}. */
    public boolean owns(Path file) {
        return helpers.contains(file)
                || named.stream().anyMatch(program -> file.startsWith(program) || liesInOwnFolder(program, file));
    }

    private boolean liesInOwnFolder(Path program, Path file) {
        Path folder = program.resolveSibling("");
        return code.problem().equals(folder.getParent()) && !folder.endsWith("submissions") && file.startsWith(folder);
    }

    private static Optional<Yaml> sourceOf(Yaml entry) {
        return entry.isMap() ? entry.get("source") : Optional.of(entry);
    }

    private AuxiliaryProgram read(Yaml entry, String key, Convention convention) throws CodeReader.UnrunnableException {
        Optional<Yaml> source = sourceOf(entry);
        List<String> arguments = List.of();
        if (entry.isMap()) {
            entry.requireKeys(List.of("source", "main", "args"));
            entry.require(
                    entry.get("main").isEmpty() != source.isEmpty(),
                    "",
                    "give this entry either main (a class) or source (a file)");
            arguments = key.equals("generators") ? entries.generatorArguments(entry) : entries.arguments(entry, null);
        }
        if (source.isEmpty()) {
            Code.MainClass found = entries.mainClass(entry.section("main"));
            Code plain = new Code.MainClass(found.name(), found.classPath(), Language.JAVA, found.encoding());
            return new AuxiliaryProgram(ProgramEntries.simpleName(found.name()), plain, arguments, convention);
        }
        Path location = entries.sourceFile(source.get());
        source.get()
                .require(
                        !code.problem().startsWith(location),
                        "this names no program",
                        "give its file, as in check.cpp");
        named.add(location);
        entry.require(
                arguments.isEmpty()
                        || !TestlibSources.keyFor(location).equals(Optional.of("interactor"))
                        || !Folders.sourceTexts(location).anyMatch(text -> text.contains("registerInteraction")),
                "testlib takes an interactor's files by their position, so it can have no args",
                "remove them");
        Code.Sources sources = code.withHelpers(code.auxiliary(location));
        helpers.addAll(code.helpers().onlyServing(sources));
        return new AuxiliaryProgram(Folders.name(location), sources, arguments, convention);
    }
}
