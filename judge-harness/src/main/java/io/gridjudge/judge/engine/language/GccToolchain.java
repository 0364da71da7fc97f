package io.gridjudge.judge.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.engine.program.BuildDirectory;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** C and C++. */
final class GccToolchain extends CommandToolchain {
    static final GccToolchain C = new GccToolchain("c", "c", "gcc -std=gnu17", "int main(void) { return 0; }");
    static final GccToolchain CPP =
            new GccToolchain("cpp", "cpp cc cxx c++", "g++ -std=gnu++20", "#include <iostream>\nint main() {}");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");
    // gcc does not list what the linker, the assembler or a plugin reads.
    private static final Pattern HEADERS_ONLY = Pattern.compile(
            "(.*/)?(gcc|g\\+\\+)(-\\d+)?( (-[ODUIgm]\\S*|-W[^ ,]*|-std=\\S+|-o|-w|-lm|-fwhole-program|-pipe|-pthread|-static|\\$\\{(source|binary)}))+");
    private static final Pattern ASSEMBLER_INPUT = Pattern.compile("\\.(incbin|include)\\b");
    // gcc lists neither a header that it has looked for in vain, nor one that it has found precompiled.
    private static final Pattern SOUGHT = Pattern.compile("include\\s*\\(?\\s*(?:\"|<(?=/))([^\">\\n\\x00]+)");
    private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\[ #]|[^\\s\\\\])+");
    private static final String LIST_OF_HEADERS = "headers";

    private GccToolchain(String name, String extensions, String compiler, String emptyProgram) {
        super(
                Language.builtIn(
                        name,
                        extensions,
                        compiler + " -O2 -D${define} -o ${binary} ${source} -lm ${compile_options}",
                        "${binary}"),
                emptyProgram);
    }

    @Override
    boolean servesCustom(Language language) {
        return language.isCalled(builtIn.name());
    }

    /** A header's functions are defined in the source of the same name. */
    @Override
    public Stream<Path> filesUsedBy(Path source, Path home, Language language, SourceIndex index) {
        Stream<Path> definitions = language.extensions().stream()
                .flatMap(extension ->
                        SourceIndex.beside(source, FilenameUtils.getBaseName("" + source) + "." + extension))
                .filter(file -> SourceNames.isHeader(source) && index.isFile(file) && !hasMain(file, index));
        return Stream.concat(
                index.found(INCLUDE, source).flatMap(name -> SourceIndex.beside(source, name)), definitions);
    }

    @Override
    void addOtherFile(String name, Path file, Code.Sources sources, BuildDirectory directory) throws IOException {
        if (SourceNames.isHeader(Path.of(name)) && Files.size(file) <= SavedText.MAX_BYTES) {
            directory.addData(
                    name, file, Optional.of(sources.constants().substituteIn(SourceText.readOffered(file, sources))));
        } else {
            super.addOtherFile(name, file, sources, directory);
        }
    }

    @Override
    boolean isCompiledApart(String helper, Collection<String> texts) {
        String quoted = FilenameUtils.getName(helper) + '"';
        return texts.stream()
                .flatMap(String::lines)
                .noneMatch(line -> line.contains("include") && line.contains(quoted));
    }

    /** Has gcc list every header, the system's too, as a rule for make. A space would end the name, so it is relative. */
    @Override
    Map<String, String> prepare(BuildDirectory directory) throws IOException {
        directory.letCompilerWrite(Files.createFile(directory.folder.resolveSibling(LIST_OF_HEADERS)));
        return Map.of("SUNPRO_DEPENDENCIES", "../" + LIST_OF_HEADERS);
    }

    @Override
    boolean canIncludeFiles() {
        return true;
    }

    @Override
    @Nullable
    List<Path> filesRead(Compilation compilation, Collection<String> texts) throws IOException {
        Path folder = compilation.directory().folder;
        Path rules = folder.resolveSibling(LIST_OF_HEADERS);
        if (!HEADERS_ONLY
                        .matcher(String.join(" ", compilation.language().compile()))
                        .matches()
                || Files.size(rules) == 0
                || texts.stream().anyMatch(ASSEMBLER_INPUT.asPredicate())) {
            return null;
        }
        List<Path> headers = RULE_WORD
                .matcher(new String(Files.readAllBytes(rules), UTF_8))
                .results()
                .map(word -> word.group().replaceAll("\\\\(.)", "$1").replace("$$", "$"))
                .filter(word -> !word.endsWith(":"))
                .map(folder::resolve)
                .filter(header -> !header.normalize().startsWith(folder))
                .toList();
        // A path that starts in this folder, or that was misread, would not be found by a later call.
        if (headers.stream().anyMatch(header -> header.startsWith(folder) || !Files.isRegularFile(header))) {
            return null;
        }
        Set<Path> read = new LinkedHashSet<>(headers);
        texts.forEach(text -> soughtBy(text).filter(Path::isAbsolute).forEach(read::add));
        for (Path header : headers) {
            // The system's own are hundreds, and are renewed together.
            if (!header.startsWith("/usr/include") && !header.startsWith("/usr/lib")) {
                soughtBy(ProgramOutput.head(header)).map(header::resolveSibling).forEach(read::add);
            }
        }
        return List.copyOf(read);
    }

    private static Stream<Path> soughtBy(String text) {
        return SOUGHT.matcher(text)
                .results()
                .flatMap(include -> Stream.of(include.group(1), include.group(1) + ".gch"))
                .map(Path::of);
    }
}
