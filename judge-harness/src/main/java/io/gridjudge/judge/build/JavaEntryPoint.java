package io.gridjudge.judge.build;

import io.gridjudge.judge.problem.CompiledClass;
import io.gridjudge.judge.text.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Picks the class that starts a Java program. */
final class JavaEntryPoint {
    /** Of the program's own classes with main: the one named, else Main, else the public one, else that named as its file. */
    static String find(Path classes, Map<Path, String> namesByCopy, @Nullable String named) throws IOException {
        List<CompiledClass> mains = new ArrayList<>();
        for (Path file : FileTrees.files(classes)) {
            mains.add(CompiledClass.read(Files.readAllBytes(file)));
        }
        mains.removeIf(type -> !type.declaresMain());
        mains.retainAll(ownAmong(mains, namesByCopy.keySet()));
        if (named != null) {
            mains.removeIf(type -> !Arrays.asList(type.name(), simpleName(type), simpleName(type) + ".java")
                    .contains(named));
        }
        if (mains.isEmpty()) {
            throw new CompileException("no class " + (named == null ? "" : named + " ")
                    + "declares public static void main(String[] args); add that method");
        }
        List<String> stems =
                namesByCopy.values().stream().map(FilenameUtils::getBaseName).toList();
        List<Predicate<CompiledClass>> preferences = List.of(
                type -> simpleName(type).equals("Main"),
                type -> type.isPublic() && !type.name().contains("$"),
                type -> stems.contains(simpleName(type)),
                type -> true);
        for (Predicate<CompiledClass> preferred : preferences) {
            List<CompiledClass> candidates = mains.stream().filter(preferred).toList();
            if (candidates.size() == 1) {
                return candidates.get(0).name();
            }
        }
        String names = mains.stream().map(CompiledClass::name).collect(Collectors.joining(", "));
        throw new CompileException("several classes declare main: " + names + "; name the one to run Main");
    }

    /** Leaves out the classes that javac has drawn in from the source path. */
    private static List<CompiledClass> ownAmong(List<CompiledClass> types, Set<Path> sources) throws IOException {
        List<CompiledClass> own = new ArrayList<>();
        for (Path source : sources) {
            String text = StringUtils.deleteWhitespace(Files.readString(source));
            types.stream()
                    .filter(type -> source.endsWith(type.sourceFile()))
                    .filter(type -> !type.name().contains(".")
                            || text.contains("package" + StringUtils.substringBeforeLast(type.name(), ".")))
                    .forEach(own::add);
        }
        return own;
    }

    private static String simpleName(CompiledClass type) {
        return type.name().substring(type.name().lastIndexOf('.') + 1);
    }
}
