package io.gridjudge.judge.goal.bundle;

import io.gridjudge.judge.goal.bundle.TypeUsage.Reference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Gives each simple name one meaning in the bundle. Its own types come first; what loses a name to them is written in full. */
final class BundleNames {
    static final String MAIN = "Main";

    private final Map<TypeElement, String> bundled = new HashMap<>();
    // The import that each name needs. Java has a name space for types, and others for variables and methods.
    private final Map<String, String> importsOfTypes = new TreeMap<>();
    private final Map<String, String> importsOfMembers = new TreeMap<>();

    /** The main type is null if a new class is to have that name. */
    BundleNames(List<TypeUsage> types, @Nullable TypeElement main) {
        Set<String> inner =
                types.stream().flatMap(usage -> usage.innerNames.stream()).collect(Collectors.toSet());
        List<Reference> references =
                types.stream().flatMap(usage -> usage.references.stream()).toList();
        // Where a type's simple name was not written before, something may hide it.
        Set<TypeElement> newlyNamed = references.stream()
                .filter(use -> use.isQualified() || use.owner() != null)
                .map(use -> TypeUsage.topLevelOf(use.owner() == null ? use.target() : use.owner()))
                .collect(Collectors.toSet());
        Set<String> everywhere = new HashSet<>(inner);
        references.forEach(use -> everywhere.add(use.target().getSimpleName().toString()));
        types.forEach(usage -> everywhere.add(usage.type.getSimpleName().toString()));
        Set<String> taken = new HashSet<>(Set.of(MAIN));
        for (TypeUsage usage : types) {
            String own = usage.type.getSimpleName().toString();
            boolean keepsName = !(newlyNamed.contains(usage.type) && inner.contains(own)) && !taken.contains(own);
            String name = usage.type.equals(main) ? MAIN : keepsName ? own : numbered(own, everywhere);
            bundled.put(usage.type, name);
            taken.add(name);
            everywhere.add(name);
        }
        taken.forEach(name -> importsOfTypes.put(name, ""));
        // A static import brings in every member of its name, so that name must stand for nothing else.
        references.stream()
                .filter(use -> !(use.target() instanceof TypeElement) && isBundled(use.target()))
                .forEach(
                        use -> importsOfMembers.put(use.target().getSimpleName().toString(), ""));
    }

    private static String numbered(String name, Set<String> used) {
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> name + number)
                .filter(free -> !used.contains(free))
                .findFirst()
                .orElseThrow();
    }

    private boolean isBundled(Element element) {
        return bundled.containsKey(TypeUsage.topLevelOf(element));
    }

    /** Returns a name of a type that needs no import. */
    String fullNameOf(TypeElement type) {
        TypeElement top = TypeUsage.topLevelOf(type);
        String topName = top.getQualifiedName().toString();
        return bundled.getOrDefault(top, topName)
                + type.getQualifiedName().toString().substring(topName.length());
    }

    /** Returns what has to stand in the place of a reference, or nothing if it can stay. It notes the import that this needs. */
    Optional<String> replacementOf(Reference use) {
        String simple = use.target().getSimpleName().toString();
        if (use.target() instanceof TypeElement type) {
            String full = fullNameOf(type);
            if (isBundled(type)) {
                return Optional.of(use.owner() == null ? full : fullNameOf(use.owner()) + "." + simple);
            }
            return use.isQualified() || claim(importsOfTypes, simple, "import " + full + ";")
                    ? Optional.empty()
                    : Optional.of(full);
        }
        TypeElement owner = Objects.requireNonNull(use.owner());
        String full = fullNameOf(owner) + "." + simple;
        // Nothing can be imported from the unnamed package.
        return !isBundled(owner) && claim(importsOfMembers, simple, "import static " + full + ";")
                ? Optional.empty()
                : Optional.of(full);
    }

    private static boolean claim(Map<String, String> imports, String name, String line) {
        return imports.computeIfAbsent(name, free -> line).equals(line);
    }

    /** Is to be called after {@link #replacementOf} has seen every reference. */
    List<String> imports() {
        return Stream.of(importsOfMembers, importsOfTypes)
                .flatMap(imports -> imports.values().stream().sorted())
                .filter(line -> !line.isEmpty() && !line.matches("import java\\.lang\\.\\w+;"))
                .toList();
    }
}
