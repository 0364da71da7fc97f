package io.gridjudge.judge.text;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the absolute paths in a command's words, as in {@code -I/opt/include} or {@code --words=/opt/my words.txt}. */
public final class NamedPaths {
    private static final Pattern START = Pattern.compile("(?<=^|^-\\w|[\\s,:;=\"'(<])/(?!(proc|sys|dev)\\b)[^/\\s]");
    private static final Pattern END = Pattern.compile("[\\s,:;\"')*]|$");

    /** Returns only paths that exist. */
    public static List<Path> in(List<String> words) {
        List<Path> paths = new ArrayList<>();
        for (String word : words) {
            Matcher start = START.matcher(word);
            for (int from = 0; from < word.length() && start.find(from); ) {
                String rest = word.substring(start.start());
                Optional<String> longest = END.matcher(rest)
                        .results()
                        .map(end -> rest.substring(0, end.start()))
                        .filter(path -> new File(path).exists())
                        .reduce((shorter, longer) -> longer);
                longest.map(Path::of).ifPresent(paths::add);
                from = start.start() + longest.map(String::length).orElse(1);
            }
        }
        return paths;
    }
}
