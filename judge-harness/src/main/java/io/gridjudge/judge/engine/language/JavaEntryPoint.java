package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.problem.CompiledClass;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Picks the class that starts a Java program. */
final class JavaEntryPoint {
    /**
     * Of the program's own classes that {@code java} can start: the one named, else a Main that declares main, else the public one, else Main, else that
     * named as its file, else the one that declares main itself, else the first of its only file.
     */
    static String find(Path folder, Map<Path, String> namesByCopy, @Nullable String named) throws IOException {
        Map<String, CompiledClass> classes = classesIn(folder);
        List<CompiledClass> candidates = new ArrayList<>();
        for (CompiledClass type : ownAmong(classes.values(), namesByCopy.keySet())) {
            boolean isMeant = named == null
                    || List.of(type.name(), simpleName(type), simpleName(type) + ".java")
                            .contains(named);
            if (isMeant && type.canBeLaunched(name -> Optional.ofNullable(classes.get(name)))) {
                candidates.add(type);
            }
        }
        if (candidates.isEmpty()) {
            throw CompileException.withoutMain("no class " + (named == null ? "" : named + " ")
                    + "declares public static void main(String[] args); add that method");
        }
        preferences(namesByCopy).forEach(preferred -> JavaMethods.prefer(candidates, preferred));
        if (candidates.size() > 1) {
            String names = candidates.stream().map(CompiledClass::name).collect(Collectors.joining(", "));
            throw new CompileException("several classes declare main: " + names + "; name the one to run Main");
        }
        return candidates.get(0).name();
    }

    static Map<String, CompiledClass> classesIn(Path folder) throws IOException {
        Map<String, CompiledClass> classes = new LinkedHashMap<>();
        for (Path file : FileTrees.files(folder)) {
            CompiledClass type = CompiledClass.read(Files.readAllBytes(file));
            classes.put(type.name(), type);
        }
        return classes;
    }

    private static List<Predicate<CompiledClass>> preferences(Map<Path, String> namesByCopy) throws IOException {
        List<String> stems =
                namesByCopy.values().stream().map(FilenameUtils::getBaseName).toList();
        List<String> inOrder = namesByCopy.size() == 1
                ? JavaOutline.of(
                                Files.readString(namesByCopy.keySet().iterator().next()))
                        .types()
                : List.of();
        return List.of(
                type -> simpleName(type).equals("Main") && type.ownMain() != CompiledClass.Main.NONE,
                type -> type.isPublic() && !type.name().contains("$"),
                type -> simpleName(type).equals("Main"),
                type -> stems.contains(simpleName(type)),
                type -> type.ownMain() != CompiledClass.Main.NONE,
                type -> inOrder.indexOf(simpleName(type)) == 0);
    }

    /** Leaves out the classes that javac has drawn in from the source path. */
    static Collection<CompiledClass> ownAmong(Collection<CompiledClass> types, Set<Path> sources) throws IOException {
        Map<String, CompiledClass> own = new LinkedHashMap<>();
        for (Path source : sources) {
            String text = StringUtils.deleteWhitespace(Files.readString(source));
            types.stream()
                    .filter(type -> source.endsWith(type.sourceFile()))
                    .filter(type -> !type.name().contains(".")
                            || text.contains("package" + StringUtils.substringBeforeLast(type.name(), ".")))
                    .forEach(type -> own.put(type.name(), type));
        }
        return own.values();
    }

    private static String simpleName(CompiledClass type) {
        return type.name().substring(type.name().lastIndexOf('.') + 1);
    }
}
