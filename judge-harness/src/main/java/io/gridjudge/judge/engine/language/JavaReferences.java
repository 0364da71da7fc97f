package io.gridjudge.judge.engine.language;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the sources named as a class that a Java source mentions: in its own folder, and in those of the packages that it mentions. */
record JavaReferences(SourceIndex index) {
    private static final Pattern DOTTED_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]++");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s++([\\p{javaJavaIdentifierPart}.]++)\\s*+;");
    private static final Pattern DECLARED =
            Pattern.compile("\\b(?:class|interface|enum|record)\\s++(\\p{javaJavaIdentifierPart}++)");

    Stream<Path> from(Path source) {
        String code = index.code(source);
        Path own = source.resolveSibling("");
        Set<String> names = new TreeSet<>();
        Set<Path> folders = new LinkedHashSet<>(List.of(own));
        List<Path> roots = List.of(own, sourceRoot(own, packageFolder(code)));
        DOTTED_NAME.matcher(code).results().map(MatchResult::group).distinct().forEach(dotted -> {
            List<String> parts = List.of(StringUtils.split(dotted, '.'));
            parts.forEach(part -> names.add(part + ".java"));
            roots.forEach(root -> addFolders(root, parts, folders));
        });
        // Only in another package can a name that is declared here mean another class.
        Set<String> declared = DECLARED.matcher(code)
                .results()
                .map(type -> type.group(1) + ".java")
                .collect(Collectors.toSet());
        return folders.stream()
                .flatMap(folder -> names.stream()
                        .filter(name -> index.namesIn(folder).contains(name)
                                && !(folder.equals(own) && declared.contains(name)))
                        .flatMap(name -> SourceIndex.resolve(folder, name)));
    }

    private static Path sourceRoot(Path folder, String packageFolder) {
        boolean liesInItsPackage =
                (FilenameUtils.separatorsToUnix(folder.toString()) + "/").endsWith("/" + packageFolder);
        return liesInItsPackage
                ? folder.resolve("../".repeat(StringUtils.countMatches(packageFolder, '/')))
                        .normalize()
                : folder;
    }

    private void addFolders(Path top, List<String> parts, Set<Path> folders) {
        Path folder = top;
        for (int i = 0; i < parts.size() && index.namesIn(folder).contains(parts.get(i)); i++) {
            folder = folder.resolve(parts.get(i));
            folders.add(folder);
        }
    }

    /** Returns where javac looks for a source on a source path. */
    static String packageFolder(String code) {
        Matcher line = PACKAGE.matcher(code);
        return line.find()
                ? Stream.of(StringUtils.split(line.group(1), '.'))
                        .map(part -> part + "/")
                        .collect(Collectors.joining())
                : "";
    }
}
