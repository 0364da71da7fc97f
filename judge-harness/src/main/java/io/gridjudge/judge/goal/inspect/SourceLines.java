package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.Project;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.JavaOutline;
import io.gridjudge.judge.result.Profile.SourceLine;
import io.gridjudge.judge.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the text of a line from the name of its class, since a recording names no source file. */
public final class SourceLines {
    private record Source(String name, List<String> lines) {}

    private final Code code;
    private final Project project;
    private final Map<String, Source> byClass = new HashMap<>();

    public SourceLines(Code code, Project project) {
        this.code = code;
        this.project = project;
    }

    public SourceLine of(String className, int number) throws IOException {
        Source source = byClass.get(className);
        if (source == null) {
            source = find(className).orElse(new Source(className, List.of()));
            byClass.put(className, source);
        }
        return new SourceLine(
                source.name,
                number,
                number > 0 && number <= source.lines.size()
                        ? source.lines.get(number - 1).strip()
                        : "");
    }

    private Optional<Source> find(String className) throws IOException {
        Path usual = Path.of(className.replaceFirst("(?<=[^.])\\$.*", "").replace('.', '/') + ".java");
        String type = FilenameUtils.getBaseName(usual.toString());
        Map<String, Path> own = new LinkedHashMap<>();
        Map<String, Path> others = new LinkedHashMap<>();
        if (code instanceof Code.Sources sources) {
            sources.files().forEach((name, file) -> own.putAll(sources.isSource(name) ? Map.of(name, file) : Map.of()));
            sources.shared()
                    .forEach((name, file) -> others.putAll(
                            Objects.equals(name.getParent(), usual.getParent()) ? Map.of("" + name, file) : Map.of()));
            sources.helpers().forEach(others::putIfAbsent);
        } else {
            for (Path root : project.sourceDirectories()) {
                File[] files = root.resolve(usual)
                        .resolveSibling("")
                        .toFile()
                        .listFiles((folder, name) -> name.endsWith(".java"));
                Stream.ofNullable(files)
                        .flatMap(Stream::of)
                        .forEach(file -> others.putIfAbsent(file.getName(), file.toPath()));
            }
        }
        String packageLine =
                usual.getParent() == null ? "" : "package" + StringUtils.substringBeforeLast(className, ".") + ";";
        for (Map.Entry<String, Path> file : Stream.concat(own.entrySet().stream(), others.entrySet().stream())
                .toList()) {
            String text = SavedText.decode(file.getValue(), code.encoding(), SavedText.MAX_BYTES)
                    .replace(SavedText.UNDECODABLE, '?');
            JavaOutline outline = JavaOutline.of(text);
            boolean declaresIt = outline.isCompact()
                    ? outline.fileStem(file.getKey(), own.size() == 1).equals(type)
                    : outline.types().contains(type);
            if (declaresIt && StringUtils.deleteWhitespace(text).contains(packageLine)) {
                return Optional.of(new Source(file.getKey(), text.lines().toList()));
            }
        }
        return Optional.empty();
    }
}
