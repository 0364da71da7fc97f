package io.gridjudge.judge.engine.language;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.driver.MethodDriver;
import io.gridjudge.judge.engine.program.BuildContext;
import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.engine.program.CompileException;
import io.gridjudge.judge.engine.program.Jvm;
import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.CompiledClass;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.Shortlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;

/** What a Java solution needs to be judged as a method: the sites' imports and node classes, its method found, and the driver. */
public final class JavaMethods {
    private static final String IMPORTS = Stream.of(
                    "io", "math", "util", "util.concurrent", "util.concurrent.atomic", "util.function", "util.stream")
            .map(name -> "import java." + name + ".*;")
            .collect(Collectors.joining());
    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*package\\s[^;]*;");
    private static final Map<String, String> NODES = Map.of(
            "ListNode",
                    "public int val; public ListNode next; public ListNode() {} public ListNode(int val) { this.val = val; }"
                            + " public ListNode(int val, ListNode next) { this.val = val; this.next = next; }",
            "TreeNode",
                    "public int val; public TreeNode left; public TreeNode right; public TreeNode() {} public TreeNode(int val) { this.val = val; }"
                            + " public TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }");

    /** The folder of the driver's classes, and the method that it is to call. */
    public record Call(Path driver, String name, String descriptor) {}

    private record Candidate(CompiledClass type, List<CompiledClass.Member> methods) {}

    private JavaMethods() {}

    /** They go on a line that is there, so that messages keep their line numbers. */
    static String withImports(String source) {
        Matcher packageLine = PACKAGE.matcher(SourceText.withoutComments(source, Language.JAVA));
        return new StringBuilder(source)
                .insert(packageLine.find() ? packageLine.end() : 0, IMPORTS)
                .toString();
    }

    /** javac quotes a line, and points into it from the next. */
    static String withoutImports(String messages) {
        return messages.replaceAll(Pattern.quote(IMPORTS) + "(.*\\R)(?: {" + IMPORTS.length() + "})?", "$1");
    }

    /** Writes the node classes that the solution does not bring itself to a folder of the source path. */
    static Path writeNodes(Code.Sources sources, Collection<String> texts, Path root) throws IOException {
        Files.createDirectories(root);
        for (String text : texts) {
            String packageFolder = JavaReferences.packageFolder(JavaOutline.withoutCommentsAndLiterals(text));
            String packageLine = packageFolder.isEmpty()
                    ? ""
                    : "package " + StringUtils.chop(packageFolder).replace('/', '.') + ";";
            for (Map.Entry<String, String> node : NODES.entrySet()) {
                String file = packageFolder + node.getKey() + ".java";
                if (!sources.helpers().containsKey(file)) {
                    BuildDirectory.write(
                            root.resolve(file),
                            packageLine + "public class " + node.getKey() + " {" + node.getValue() + "}");
                }
            }
        }
        return root;
    }

    static Path writeDriver(Path folder, Jvm jvm) throws IOException {
        if (!jvm.isNewerThan(16) && !jvm.isCurrent()) {
            throw new JudgeException(
                    Option.JVM,
                    "judging a method needs Java 17 or later",
                    "name a newer JDK, and set the release under languages");
        }
        for (String name : MethodDriver.CLASSES) {
            Path file = folder.resolve(MethodDriver.class.getPackageName().replace('.', '/'))
                    .resolve(name + ".class");
            PathUtils.createParentDirectories(file);
            Files.write(file, IOUtils.toByteArray(MethodDriver.class.getResource(name + ".class")));
        }
        return folder;
    }

    /** Finds the method among a program's own classes, and throws {@link CompileException} unless there is just one. */
    static JavaLauncher launcher(
            Collection<CompiledClass> own, List<Path> classPath, Path driver, Language language, BuildContext context)
            throws IOException {
        String name = language.options().method();
        List<Candidate> candidates = new ArrayList<>();
        for (CompiledClass type : own) {
            List<CompiledClass.Member> methods = methodsOf(type, name, new ClassPath(classPath));
            if (!methods.isEmpty() && !type.name().matches(".*\\$\\d.*")) {
                candidates.add(new Candidate(type, methods));
            }
        }
        if (candidates.isEmpty()) {
            throw new CompileException(missing(own, name));
        }
        prefer(candidates, one -> one.type().name().matches("(.*\\.)?Solution"));
        prefer(candidates, one -> one.type().canBeCreated());
        prefer(candidates, one -> !one.type().name().contains("$"));
        prefer(candidates, one -> one.type().isPublic());
        if (candidates.size() > 1) {
            throw new CompileException("several classes have a method " + name + ": "
                    + candidates.stream().map(one -> one.type().name()).collect(Collectors.joining(", "))
                    + "; name the one to judge Solution");
        }
        CompiledClass type = candidates.get(0).type();
        List<CompiledClass.Member> methods = candidates.get(0).methods();
        if (methods.size() > 1) {
            throw new CompileException(
                    name + " is overloaded in " + type.name() + "; make all but one private, or rename them");
        } else if (!methods.get(0).isStatic() && !type.canBeCreated()) {
            throw new CompileException(
                    type.name()
                            + " has no constructor without parameters; add one. A design problem, with several calls on one object, needs a method that makes them");
        }
        return new JavaLauncher(
                context,
                language.options(),
                classPath,
                type.name(),
                new Call(driver, name, methods.get(0).descriptor()));
    }

    /** Of overloads, one that an interface asks for comes first, and then the most visible. */
    private static List<CompiledClass.Member> methodsOf(CompiledClass type, String name, ClassPath classPath)
            throws IOException {
        Map<String, CompiledClass.Member> byParameters = new LinkedHashMap<>();
        // The numbers of parameters that abstract methods have, and whether an interface has one with that many.
        Map<Integer, Boolean> askedCounts = new HashMap<>();
        for (CompiledClass owner : classPath.withSupertypes(type)) {
            for (CompiledClass.Member method : owner.methods()) {
                if (method.name().equals(name) && method.isAbstract()) {
                    askedCounts.merge(method.parameterCount(), owner.isInterface(), Boolean::logicalOr);
                } else if (method.name().equals(name)) {
                    byParameters.putIfAbsent(StringUtils.substringBefore(method.descriptor(), ")"), method);
                }
            }
        }
        List<CompiledClass.Member> methods = new ArrayList<>(byParameters.values());
        prefer(methods, method -> askedCounts.getOrDefault(method.parameterCount(), false));
        prefer(methods, method -> askedCounts.containsKey(method.parameterCount()));
        prefer(methods, CompiledClass.Member::isPublic);
        prefer(methods, method -> !method.isPrivate());
        prefer(methods, type.methods()::contains);
        return methods;
    }

    private static String missing(Collection<CompiledClass> own, String name) {
        if (own.stream()
                .anyMatch(type -> type.name().equals(name) || type.name().endsWith("." + name))) {
            return isAClass(name);
        }
        List<String> others = own.stream()
                .flatMap(type -> type.methods().stream())
                .filter(method -> !method.isPrivate())
                .map(CompiledClass.Member::name)
                .distinct()
                .toList();
        return "no class has a method " + name + "; add it, or correct \"method:\" in judge.yaml"
                + (others.isEmpty() ? "" : ". It has " + Shortlist.inOneLine(others, 5));
    }

    static String isAClass(String name) {
        return name
                + " is a class. A design problem, with several calls on one object, needs a method that makes them; name that in judge.yaml";
    }

    static <T> void prefer(List<T> candidates, Predicate<T> isPreferred) {
        if (candidates.stream().anyMatch(isPreferred)) {
            candidates.removeIf(isPreferred.negate());
        }
    }
}
