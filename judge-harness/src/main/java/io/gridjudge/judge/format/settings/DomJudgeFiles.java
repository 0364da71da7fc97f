package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.format.folders.Folders;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the two files in which DOMjudge keeps a time limit. */
public final class DomJudgeFiles {
    private static final int MAX_BYTES = 64 << 10;
    private static final Pattern SETTING = Pattern.compile("\\s*([\\w-]+)\\s*=\\s*['\"]?(.*?)['\"]?\\s*([;#].*)?");

    public static Optional<Duration> timeLimit(Path folder) {
        Path plain = folder.resolve(".timelimit");
        if (Files.exists(plain, LinkOption.NOFOLLOW_LINKS)) {
            String text = Folders.text(plain, MAX_BYTES).strip();
            return Optional.of(LimitsReader.seconds(Yaml.scalar(plain, "the time limit", 1, text)));
        }
        return setting(folder, "timelimit").map(LimitsReader::seconds);
    }

    public static Optional<Yaml> serverValidator(Path folder) {
        return setting(folder, "special_compare").or(() -> setting(folder, "special_run"));
    }

    private static Optional<Yaml> setting(Path folder, String key) {
        Path ini = folder.resolve("domjudge-problem.ini");
        List<String> lines = Files.exists(ini, LinkOption.NOFOLLOW_LINKS)
                ? Folders.text(ini, MAX_BYTES).lines().toList()
                : List.of();
        for (int i = 0; i < lines.size(); i++) {
            Matcher setting = SETTING.matcher(lines.get(i));
            String value = setting.matches() && setting.group(1).equalsIgnoreCase(key) ? setting.group(2) : "";
            if (!value.isBlank()) {
                return Optional.of(Yaml.scalar(ini, key, i + 1, value));
            }
        }
        return Optional.empty();
    }
}
