package io.gridjudge.judge.build;

import io.gridjudge.judge.format.OutsideSources;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies each folder of shared Java classes once, as UTF-8, since javac reads all its sources in one encoding. */
final class SharedSources {
    private final Path workDirectory;
    private final Map<Path, Path> copies = new HashMap<>();

    SharedSources(Path workDirectory) {
        this.workDirectory = workDirectory;
    }

    synchronized List<Path> copiesOf(List<Path> folders) throws IOException {
        for (Path folder : folders) {
            if (!copies.containsKey(folder)) {
                Path copy = Files.createTempDirectory(workDirectory, "shared");
                for (Path file : OutsideSources.javaFiles(folder)) {
                    BuildDirectory.write(copy.resolve(folder.relativize(file)), SavedText.read(file));
                }
                copies.put(folder, copy);
            }
        }
        return folders.stream().map(copies::get).toList();
    }
}
