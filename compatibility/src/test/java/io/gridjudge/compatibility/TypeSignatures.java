package io.gridjudge.compatibility;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what a module exports, so that whatever would break a caller or an implementer takes a line away. */
final class TypeSignatures {
    private TypeSignatures() {}

    static SortedSet<String> ofModuleWith(Class<?> member)
            throws IOException, URISyntaxException, ClassNotFoundException {
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleReference module = ModuleFinder.of(location).findAll().iterator().next();
        Set<String> exported = module.descriptor().exports().stream()
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        SortedSet<String> lines =
                new TreeSet<>(Set.of("module " + module.descriptor().name()));
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches("[\\w$/]+/[\\w$]+\\.class"))
                    .toList()) {
                String name = file.replace(".class", "").replace('/', '.');
                if (exported.contains(name.substring(0, name.lastIndexOf('.')))) {
                    lines.addAll(of(Class.forName(name)));
                }
            }
        }
        return lines;
    }

    static List<String> of(Class<?> type) {
        if (!isVisible(type)) {
            return List.of();
        }
        List<String> facts = new ArrayList<>(List.of(type.toGenericString().replaceAll("(non-)?sealed ", "")));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !List.of(Object.class, Record.class).contains(parent))
                .forEach(parent -> facts.add("is a " + parent.getTypeName()));
        Stream.of(type.getDeclaredFields())
                .filter(field -> isOffered(field.getModifiers()))
                .map(Field::toGenericString)
                .forEach(facts::add);
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isOffered(member.getModifiers()) && !member.isSynthetic())
                .map(Executable::toGenericString)
                // Every object has these, and locking is no part of a signature.
                .filter(signature ->
                        !signature.matches(".*\\.(toString\\(\\)|hashCode\\(\\)|equals\\(java.lang.Object\\))"))
                .forEach(signature -> facts.add(signature.replace("synchronized ", "")));
        if (Modifier.isAbstract(type.getModifiers()) && !type.isSealed() && !type.isEnum()) {
            Stream<Method> open =
                    Stream.of(type.getMethods()).filter(method -> Modifier.isAbstract(method.getModifiers()));
            facts.add("implementers write "
                    + open.map(method -> method.getName() + "/" + method.getParameterCount())
                            .sorted()
                            .toList());
        }
        return facts.stream()
                .map(fact -> type.getName() + ": "
                        + fact.replace(type.getName() + ".", "").replace("java.lang.", ""))
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (isOffered(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static boolean isOffered(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
