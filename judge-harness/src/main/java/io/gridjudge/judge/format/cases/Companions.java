package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.problem.SourceNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The other files in a folder of cases: those whose names start with a case's, and those that all its cases share. */
record Companions(Map<String, List<Path>> byCase, List<Path> shared) {
    private static final Pattern NO_DATA = Pattern.compile("(?i)yaml|md|pdf|tex|html|png|jpe?g|svg|zip|log|class|.*~");

    static Companions among(List<Path> entries) {
        Set<String> cases = entries.stream()
                .filter(entry -> Folders.extension(entry).equals("in"))
                .map(Folders::stem)
                .collect(Collectors.toSet());
        Companions companions = new Companions(new HashMap<>(), new ArrayList<>());
        for (Path entry : entries) {
            String extension = Folders.extension(entry);
            if (extension.equals("in")
                    || extension.equals("ans")
                    || !Files.isRegularFile(entry)
                    || Folders.fault(entry).isPresent()) {
                continue;
            }
            String name = Folders.name(entry);
            Optional<String> owner = IntStream.range(1, name.length())
                    .filter(i -> !Character.isLetterOrDigit(name.charAt(i)))
                    .mapToObj(i -> name.substring(0, i))
                    .filter(cases::contains)
                    .reduce((shorter, longer) -> longer);
            if (owner.isPresent()) {
                companions
                        .byCase
                        .computeIfAbsent(owner.get(), absent -> new ArrayList<>())
                        .add(entry);
            } else if (!NO_DATA.matcher(extension).matches() && !SourceNames.looksLikeSource(entry)) {
                companions.shared.add(entry);
            }
        }
        return companions;
    }

    List<Path> of(Path input) {
        List<Path> own = byCase.getOrDefault(Folders.stem(input), List.of());
        return shared.isEmpty()
                ? own
                : Stream.concat(own.stream(), shared.stream()).toList();
    }
}
