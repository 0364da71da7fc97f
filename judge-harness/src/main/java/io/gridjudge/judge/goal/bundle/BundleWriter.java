package io.gridjudge.judge.goal.bundle;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.goal.bundle.ResolvedProgram.SourceFile;
import io.gridjudge.judge.goal.bundle.TypeUsage.Reference;
import io.gridjudge.judge.problem.JavaOutline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Joins the types that a solution reaches. It edits their text in place, so all but names and imports stays as it was written. */
final class BundleWriter {
    private final ResolvedProgram program;
    private final List<TypeUsage> all = new ArrayList<>();
    private final List<TypeUsage> reached;
    private final TypeElement entry;
    private final @Nullable TypeElement main;
    private final BundleNames names;

    /** Replaces the text from its key up to its end. */
    private record Edit(int end, String text) {}

    /** Takes the binary name of the class to start. */
    BundleWriter(ResolvedProgram program, String mainClass) {
        this.program = program;
        for (SourceFile file : program.files()) {
            file.tree().getTypeDecls().stream()
                    .filter(ClassTree.class::isInstance)
                    .forEach(type -> all.add(new TypeUsage(program, file, (ClassTree) type)));
        }
        entry = all.stream()
                .flatMap(usage -> withMemberTypes(usage.type))
                .filter(type -> program.elements().getBinaryName(type).contentEquals(mainClass))
                .findFirst()
                .orElseThrow(() ->
                        new JudgeException("the sources have no class " + mainClass, "make it a top-level class"));
        reached = reachedTypes();
        boolean canBeRenamed = entry.getNestingKind() == NestingKind.TOP_LEVEL
                && (entry.getSimpleName().contentEquals(BundleNames.MAIN)
                        || reached.stream().noneMatch(usage -> usage.innerNames.contains(BundleNames.MAIN)));
        main = canBeRenamed ? entry : null;
        names = new BundleNames(reached, main);
    }

    private static Stream<TypeElement> withMemberTypes(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(BundleWriter::withMemberTypes));
    }

    /** All of the entry's file is kept. An import alone reaches nothing. */
    private List<TypeUsage> reachedTypes() {
        Map<TypeElement, TypeUsage> byType =
                all.stream().collect(Collectors.toMap(usage -> usage.type, usage -> usage));
        SourceFile first = Objects.requireNonNull(byType.get(TypeUsage.topLevelOf(entry))).file;
        Set<TypeUsage> found = new HashSet<>(
                all.stream().filter(usage -> usage.file.equals(first)).toList());
        for (Deque<TypeUsage> left = new ArrayDeque<>(found); !left.isEmpty(); ) {
            for (Reference use : left.removeFirst().references) {
                TypeUsage used = byType.get(TypeUsage.topLevelOf(use.owner() == null ? use.target() : use.owner()));
                if (used != null && found.add(used)) {
                    left.add(used);
                }
            }
        }
        return all.stream()
                .filter(found::contains)
                .sorted(Comparator.comparing((TypeUsage usage) -> !usage.file.equals(first))
                        .thenComparing(usage -> usage.file.name()))
                .toList();
    }

    String text() {
        List<String> parts = new ArrayList<>(reached.stream()
                .map(usage -> usage.file)
                .distinct()
                .map(this::textOf)
                .toList());
        if (main == null) {
            parts.add(
                    "public class Main {\n    public static void main(String[] args) throws Throwable {\n        %s.main(args);\n    }\n}"
                            .formatted(names.fullNameOf(entry)));
        }
        parts.add(0, String.join("\n", names.imports()));
        return String.join("\n\n", parts).stripLeading() + "\n";
    }

    private String textOf(SourceFile file) {
        NavigableMap<Integer, Edit> edits = new TreeMap<>();
        Stream.concat(Stream.ofNullable(file.tree().getPackage()), file.tree().getImports().stream())
                .forEach(line -> remove(file, program.start(file, line), program.end(file, line), edits));
        int previousEnd = edits.isEmpty() ? -1 : edits.lastEntry().getValue().end();
        for (TypeUsage usage : all.stream().filter(one -> one.file.equals(file)).toList()) {
            int end = program.end(file, usage.tree);
            if (reached.contains(usage)) {
                rename(usage, edits);
            } else {
                // With the comment above it.
                remove(file, previousEnd < 0 ? program.start(file, usage.tree) : previousEnd, end, edits);
            }
            previousEnd = end;
        }
        StringBuilder text = new StringBuilder(file.text());
        edits.descendingMap().forEach((start, edit) -> text.replace(start, edit.end(), edit.text()));
        return text.toString().strip();
    }

    private static void remove(SourceFile file, int start, int end, Map<Integer, Edit> edits) {
        boolean isWholeLine = (start == 0 || file.text().charAt(start - 1) == '\n')
                && file.text().startsWith("\n", end);
        edits.put(start, new Edit(isWholeLine ? end + 1 : end, ""));
    }

    private void rename(TypeUsage usage, Map<Integer, Edit> edits) {
        String name = names.fullNameOf(usage.type);
        usage.declarations.forEach(start ->
                edits.put(start, new Edit(start + usage.type.getSimpleName().length(), name)));
        usage.references.forEach(use ->
                names.replacementOf(use).ifPresent(text -> edits.put(use.start(), new Edit(use.end(), text))));
        keepTextOfRecord(usage, edits);

        // A file may have only the one public type.

        String text = usage.file.text();
        int start = program.start(usage.file, usage.tree);
        int keyword = JavaOutline.indexOfWord(
                text, "public", start, Math.max(start, program.end(usage.file, usage.tree.getModifiers())));
        if (keyword >= 0 && !usage.type.equals(main)) {
            int end = keyword + "public".length();
            edits.put(keyword, new Edit(text.startsWith(" ", end) ? end + 1 : end, ""));
        } else if (keyword < 0 && usage.type.equals(main)) {
            edits.put(start, new Edit(start, "public "));
        }
    }

    /** A record prints its own name, so one that is renamed is told to print the old one. */
    private void keepTextOfRecord(TypeUsage usage, Map<Integer, Edit> edits) {
        boolean hasOwnText = usage.tree.getMembers().stream()
                .anyMatch(member -> member instanceof MethodTree method
                        && method.getName().contentEquals("toString")
                        && method.getParameters().isEmpty());
        if (usage.type.getKind() == ElementKind.RECORD && isRenamed(usage.type) && !hasOwnText) {
            String components = usage.type.getRecordComponents().stream()
                    .map(component -> "%1$s=\" + this.%1$s + \"".formatted(component.getSimpleName()))
                    .collect(Collectors.joining(", "));
            int brace = program.end(usage.file, usage.tree) - 1;
            edits.put(
                    brace,
                    new Edit(
                            brace,
                            " public java.lang.String toString() { return \"%s[%s]\"; } "
                                    .formatted(usage.type.getSimpleName(), components)));
        }
    }

    private boolean isRenamed(TypeElement type) {
        return !type.getSimpleName().contentEquals(names.fullNameOf(type));
    }

    /** Objects if the program asks a class for its name and the bundle changes such a name, since no case may show that. */
    Optional<Diagnostic> changedNameInUse() {
        Set<String> asked =
                reached.stream().flatMap(usage -> usage.classNameCalls.stream()).collect(Collectors.toSet());
        boolean asksFullName = !Set.of("getSimpleName").containsAll(asked);
        return reached.stream()
                .map(usage -> usage.type)
                .filter(type -> asksFullName
                        ? !type.getQualifiedName().contentEquals(names.fullNameOf(type))
                        : !asked.isEmpty() && isRenamed(type))
                .findFirst()
                .map(type -> Diagnostic.error(
                        "it uses the names of classes, and its bundle turns " + type.getQualifiedName() + " into "
                                + names.fullNameOf(type),
                        "do without Class." + String.join(" and Class.", new TreeSet<>(asked))));
    }
}
