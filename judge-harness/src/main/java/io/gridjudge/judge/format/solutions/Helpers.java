package io.gridjudge.judge.format.solutions;

import io.gridjudge.judge.engine.language.SourceIndex;
import io.gridjudge.judge.engine.language.Toolchain;
import io.gridjudge.judge.engine.language.Toolchains;
import io.gridjudge.judge.problem.Code;
import io.gridjudge.judge.problem.Language;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the files beside a source that it includes, imports or calls, and those that they use in turn. */
public final class Helpers {
    private static final int MAX_FILES = 1000;

    private final SourceIndex index = new SourceIndex();

    /** Returns them by their path from the source's folder; Java's by the path of their package. */
    Map<String, Path> of(Path source, Language language) {
        Path home = Objects.requireNonNull(source.getParent());
        Toolchain toolchain = Toolchains.of(language);
        Map<String, Path> helpers = new TreeMap<>();
        Set<Path> seen = new HashSet<>(Set.of(source));
        Deque<Path> left = new ArrayDeque<>(seen);
        while (!left.isEmpty() && helpers.size() < MAX_FILES) {
            for (Path used : toolchain
                    .filesUsedBy(left.removeFirst(), home, language, index)
                    .map(Path::normalize)
                    .toList()) {
                if (index.isFile(used) && seen.add(used)) {
                    helpers.putIfAbsent(toolchain.nameOfHelper(used, home, index), used);
                    left.add(used);
                }
            }
        }
        return helpers;
    }

    /** Leaves out the programs that cannot be started, and only serve another. */
    <T> List<T> withoutHelpers(List<T> programs, Function<T, Code.Sources> codeOf) {
        List<Code.Sources> all = programs.stream().map(codeOf).toList();
        Set<Path> usedByAny = usedBy(all.stream());
        // Of files that only use each other, none can be told for a helper.
        Set<Path> used = usedBy(all.stream().filter(code -> !isHelper(code, usedByAny)));
        return programs.stream()
                .filter(program -> !isHelper(codeOf.apply(program), used))
                .toList();
    }

    /** Returns those of a program's helpers that cannot be started themselves. */
    List<Path> onlyServing(Code.Sources code) {
        return code.helpers().values().stream()
                .filter(file -> !index.hasMain(file, code.language()))
                .toList();
    }

    private static Set<Path> usedBy(Stream<Code.Sources> programs) {
        return programs.flatMap(code -> code.helpers().values().stream()).collect(Collectors.toSet());
    }

    private boolean isHelper(Code.Sources code, Set<Path> used) {
        return code.own().values().stream().anyMatch(used::contains)
                && code.own().values().stream().noneMatch(file -> index.hasMain(file, code.language()));
    }

    boolean lacksMain(Code.Sources code) {
        return !code.language().isInterpreted()
                && code.own().values().stream().noneMatch(file -> index.hasMain(file, code.language()));
    }
}
