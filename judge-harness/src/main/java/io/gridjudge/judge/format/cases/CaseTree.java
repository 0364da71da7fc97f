package io.gridjudge.judge.format.cases;

import io.gridjudge.judge.format.settings.Yaml;
import io.gridjudge.judge.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names of a problem's cases, and the settings files of each folder, by their paths below {@code data/}. */
record CaseTree(List<String> cases, Map<String, List<Yaml>> yamlByFolder) {
    List<String> foldersIn(String folder) {
        List<String> inside = new ArrayList<>(yamlByFolder.keySet());
        inside.removeIf(inner -> inner.isEmpty() || !parentOf(inner).equals(folder));
        inside.removeIf(inner -> casesBelow(inner).isEmpty());
        return inside;
    }

    List<String> casesBelow(String folder) {
        return cases.stream().filter(test -> Names.isBelow(test, folder)).toList();
    }

    List<Yaml> filesOf(String folder) {
        return yamlByFolder.getOrDefault(folder, List.of());
    }

    Optional<Yaml> own(String folder, String key) {
        return filesOf(folder).stream().flatMap(yaml -> yaml.get(key).stream()).reduce((earlier, later) -> later);
    }

    Optional<Yaml> inherited(String folder, String key) {
        return own(folder, key).or(() -> folder.isEmpty() ? Optional.empty() : inherited(parentOf(folder), key));
    }

    static String parentOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('/'), 0));
    }
}
