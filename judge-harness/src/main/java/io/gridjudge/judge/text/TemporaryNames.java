package io.gridjudge.judge.text;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The names of what the judge makes for a while. Each holds the ids of its machine and its process, which no name of the user's does. So a later judge can remove what an
 * interrupted one has left, and spare what another is still using.
 */
public enum TemporaryNames {
    WORK_DIRECTORY("judge-work-"),
    BASELINE("judge-baseline-"),
    UNFINISHED_FILE(".new-");

    // A process id says nothing on another machine, or in another container that shares the folder.
    private static final String HOST = Integer.toHexString(Objects.hash(linkTarget("/proc/self/ns/pid"), bootId()));
    private static final Pattern OWNER =
            Pattern.compile("(\\p{XDigit}{1,8})-p(\\d{1,18})-(\\d{8,20}|\\p{XDigit}{8}-[\\p{XDigit}-]{27})");
    private static final Duration MAX_UNTOUCHED = Duration.ofDays(1);

    private final String prefix;

    TemporaryNames(String prefix) {
        this.prefix = prefix;
    }

    /** Returns a name to which the caller adds a random number. */
    public String start() {
        return prefix + HOST + "-p" + ProcessHandle.current().pid() + "-";
    }

    public void removeAbandonedIn(Path folder) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, prefix + "*")) {
            entries.forEach(this::removeIfAbandoned);
        } catch (IOException | DirectoryIteratorException e) {
            // There is no such folder, or it is not ours to tidy.
        }
    }

    private void removeIfAbandoned(Path entry) {
        String name = String.valueOf(entry.getFileName());
        Matcher owner = OWNER.matcher(name.startsWith(prefix) ? name.substring(prefix.length()) : "");
        if (owner.matches()) {
            boolean isGone = HOST.equals(owner.group(1))
                    ? ProcessHandle.of(Long.parseLong(owner.group(2))).isEmpty()
                    : entry.toFile().lastModified() < System.currentTimeMillis() - MAX_UNTOUCHED.toMillis();
            if (isGone) {
                FileTrees.removeQuietly(entry);
            }
        }
    }

    private static String linkTarget(String link) {
        try {
            return Files.readSymbolicLink(Path.of(link)).toString();
        } catch (IOException notLinux) {
            return "";
        }
    }

    private static String bootId() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/random/boot_id"));
        } catch (IOException notLinux) {
            return "";
        }
    }
}
