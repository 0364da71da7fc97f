package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How the sources of a language name other files. It goes by the text alone, so it may name some that do not exist or are not needed. */
interface References {
    Stream<Path> from(Path source);

    /** Takes the folder of the solution. */
    static Optional<References> of(Language language, SourceIndex index, Path home) {
        return Optional.ofNullable(
                switch (language.platform()) {
                    case JAVA -> new JavaReferences(index);
                    case KOTLIN, GO, MONO -> new SharedNames(index, language);
                    case RUST -> new RustModules(index);
                    case NODE -> new Requires(index);
                    case PYPY, OTHER ->
                        language.isCalled("py")
                                ? new PythonImports(index, home)
                                : language.isC() ? new Includes(index, language) : null;
                });
    }

    private static Stream<String> firstGroups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    private static Stream<Path> beside(Path source, String relative) {
        return SourceIndex.resolve(source.resolveSibling(""), relative);
    }

    /** A header's functions are defined in the source of the same name. */
    record Includes(SourceIndex index, Language language) implements References {
        private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");

        @Override
        public Stream<Path> from(Path source) {
            Stream<Path> definitions = language.extensions().stream()
                    .map(extension -> Folders.withExtension(source, extension))
                    .filter(file ->
                            CodeReader.isHeader(source) && index.isFile(file) && !index.hasMain(file, language));
            return Stream.concat(
                    firstGroups(INCLUDE, index.text(source)).flatMap(name -> beside(source, name)), definitions);
        }
    }

    /** As in {@code mod helper;}. */
    record RustModules(SourceIndex index) implements References {
        private static final Pattern MODULE = Pattern.compile("\\bmod\\s++(\\w++)\\s*+;");

        @Override
        public Stream<Path> from(Path source) {
            return firstGroups(MODULE, index.text(source))
                    .flatMap(name -> Stream.of(name, Folders.stem(source) + "/" + name))
                    .flatMap(name -> Stream.of(name + ".rs", name + "/mod.rs"))
                    .flatMap(name -> beside(source, name));
        }
    }

    /** As in {@code require("./helper")}. */
    record Requires(SourceIndex index) implements References {
        private static final Pattern REQUIRE =
                Pattern.compile("\\b(?:require\\s*+\\(|from)\\s*+['\"](\\.\\.?/[^'\"\\n]++)['\"]");

        @Override
        public Stream<Path> from(Path source) {
            return firstGroups(REQUIRE, index.text(source))
                    .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"))
                    .flatMap(name -> beside(source, name));
        }
    }

    /** A solution may well be named {@code heapq.py}, so the names of Python's own modules, and of the usual libraries, stand for those. */
    record PythonImports(SourceIndex index, Path home) implements References {
        private static final Pattern IMPORT = Pattern.compile(
                "(?m)(?:^|;)[ \\t]*+(?:from[ \\t]++(\\.*+)([\\w.]*+)[ \\t]++)?import[ \\t]*+(\\([^()]*+\\)|[^\\n#;]*+)",
                Pattern.UNICODE_CHARACTER_CLASS);

        @Override
        public Stream<Path> from(Path source) {
            List<Path> files = new ArrayList<>();
            IMPORT.matcher(index.text(source)).results().forEach(statement -> {
                int dots = StringUtils.length(statement.group(1));
                Path top = dots == 0 ? home : source.resolve("../".repeat(dots));
                for (String name :
                        StringUtils.split(statement.group(3).replaceAll("\\sas\\s++\\S++", ","), ",() \t\r\n\\")) {
                    String[] parts = StringUtils.split(Objects.toString(statement.group(2), "") + "." + name, '.');
                    for (int count = 1; count <= parts.length && (dots > 0 || !PythonModules.has(parts[0])); count++) {
                        String module = StringUtils.join(parts, '/', 0, count);
                        Stream.of(module + ".py", module + "/__init__.py")
                                .flatMap(file -> SourceIndex.resolve(top, file))
                                .forEach(files::add);
                    }
                }
            });
            return files.stream();
        }
    }

    /** Where the files of a folder see each other unasked: those without a main that declare a name which the source lacks. */
    record SharedNames(SourceIndex index, Language language) implements References {
        private static final Pattern NAME = Pattern.compile("(\\p{javaJavaIdentifierPart}++)");
        // A type at any depth, since C# has namespaces; a function or a variable only at the top, or as an extension.
        private static final Pattern DECLARED =
                Pattern.compile("(?m)(?:\\b(?:enum class|class|struct|interface|object|enum|type|typealias)\\s++"
                        + "|^(?:\\w++ ){0,3}?(?:fun|func|val|var|const(?: val)?)\\s++(?:<[^>\\n]*+>\\s*+)?(?:[^\\s(.=:]++\\.)?"
                        + "|\\b(?=\\w++(?:<[^>\\n]*+>)?\\(this\\s))(\\p{javaJavaIdentifierPart}++)");

        @Override
        public Stream<Path> from(Path source) {
            String code = index.code(source);
            Set<String> lacking = firstGroups(NAME, code).collect(Collectors.toSet());
            firstGroups(DECLARED, code).forEach(lacking::remove);
            return index.namesIn(source.resolveSibling("")).stream()
                    .filter(language::claims)
                    .flatMap(name -> beside(source, name))
                    .filter(file -> !index.hasMain(file, language)
                            && firstGroups(DECLARED, index.code(file)).anyMatch(lacking::contains));
        }
    }
}
