package io.gridjudge.judge.engine.cache;

import io.gridjudge.judge.engine.process.Executables;
import io.gridjudge.judge.engine.program.Inputs;
import io.gridjudge.judge.problem.ClassPath;
import io.gridjudge.judge.problem.Language;
import io.gridjudge.judge.text.ProgramOutput;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the files that the words of a command may stand for, wherever in a word their paths lie. It errs towards too many,
 * which only costs a run, and throws {@link CacheKey.UnknownException} where it cannot tell.
 */
final class NamedFiles {
    private static final int MAX_FOLDER_ENTRIES = 10_000;
    private static final long MAX_FOLDER_BYTES = 1L << 30;
    private static final int MAX_SCRIPT_BYTES = 64 << 10;
    private static final int MAX_PATH_LENGTH = 4096;
    private static final String SEPARATORS = " \t\r\n,:;=\"'`()[]{}<>|&?#";
    private static final Pattern OWN_STREAM = Pattern.compile("/dev/(null|zero|std(in|out|err)|fd/\\d)\\b");
    // How a script finds the files beside it.
    private static final Pattern OWN_FOLDER = Pattern.compile("dirname|\\$\\{0%|BASH_SOURCE|__file__|__dir");

    private static final Pattern SHELL_LINE = Pattern.compile("#!.*\\b(ba|da|k|z)?sh\\b");
    private static final Pattern SCRIPT_NAME = Pattern.compile(".*\\.(py|[cm]?js|ts|rb|pl|php|lua|jl|java|kts)");

    private final Set<Path> found = new LinkedHashSet<>();

    /** An argument may also be the stem of some files' names. */
    static Set<Path> inArguments(List<String> words) {
        NamedFiles files = new NamedFiles();
        words.forEach(files::addPathsIn);
        for (Path named : List.copyOf(files.found)) {
            File[] sameStem = named.resolveSibling("")
                    .toFile()
                    .listFiles((folder, name) -> name.startsWith(named.getFileName() + "."));
            Stream.ofNullable(sameStem).flatMap(Stream::of).sorted().forEach(file -> files.add(file.toPath()));
        }
        return Uncheck.get(files::withWhatTheyName);
    }

    /** A command also names programs on the PATH, and whatever its scripts name in turn. A program's own scripts are hashed anyway. */
    static Set<Path> in(Inputs inputs) throws IOException {
        NamedFiles files = new NamedFiles();
        files.found.addAll(inArguments(inputs.options()));
        inputs.commands()
                .forEach(word ->
                        files.addCommandText(Language.VARIABLE.matcher(word).replaceAll("own")));
        for (Path script : inputs.scripts()) {
            String text = ProgramOutput.head(script);
            files.addPathsIn(text.indexOf(0) < 0 ? withoutComments(text) : "");
        }
        return files.withWhatTheyName();
    }

    private Set<Path> withWhatTheyName() throws IOException {
        for (int next = 0; next < found.size(); next++) {
            Path file = List.copyOf(found).get(next);
            if (file.toString().endsWith(".jar")) {
                ClassPath.withReferencedJars(List.of(file)).forEach(this::add);
            } else if (Files.isRegularFile(file) && Files.size(file) <= MAX_SCRIPT_BYTES) {
                addTextOf(file, ProgramOutput.head(file));
            }
        }
        return found;
    }

    private void addTextOf(Path file, String text) throws IOException {
        if (text.indexOf(0) >= 0) {
            return;
        }
        String name = String.valueOf(file.getFileName());
        String code = withoutComments(text);
        boolean isShell = SHELL_LINE.matcher(text).lookingAt() || name.endsWith(".sh");
        boolean mayImport =
                !isShell && (text.startsWith("#!") || SCRIPT_NAME.matcher(name).matches());
        if (isShell || mayImport) {
            addCommandText(code);
        } else {
            addPathsIn(code);
        }
        if (mayImport || OWN_FOLDER.matcher(code).find()) {
            add(Objects.requireNonNull(file.toRealPath().getParent()));
        }
    }

    private static String withoutComments(String text) {
        return text.replaceAll("(?m)^\\s*#(?!!).*", "");
    }

    private void addCommandText(String text) {
        addPathsIn(text);
        Stream<String> names =
                Stream.of(StringUtils.split(text, SEPARATORS)).filter(name -> name.matches("\\w[\\w.+-]*"));
        names.distinct().forEach(name -> Executables.named(name).ifPresent(found::add));
    }

    private void addPathsIn(String word) {
        String text = OWN_STREAM.matcher(word.replace(File.separatorChar, '/')).replaceAll("");
        for (int start = text.indexOf('/'); start >= 0; ) {
            int end = endOfExistingPath(text, start);
            boolean isGlued = start > 0 && Character.isLetterOrDigit(text.charAt(start - 1));
            // The "/lib" of "own/lib" is no path, but the "/home/a" of "-I/home/a" is.
            if (end > start && (!isGlued || text.lastIndexOf('/', end - 1) > start)) {
                add(Path.of(text.substring(start, end)));
            } else if (text.startsWith("..", start - 2) || text.startsWith("/..", start)) {
                throw new CacheKey.UnknownException(word + " leads out of the working directory");
            }
            start = text.indexOf('/', Math.max(end, start + 1));
        }
    }

    /** A path may hold spaces, so the longest one counts. Of a pattern or a file that is not there, that is its folder. */
    private static int endOfExistingPath(String text, int start) {
        int longest = start;
        for (int end = start + 2; end <= Math.min(text.length(), start + MAX_PATH_LENGTH); end++) {
            boolean endsName = end == text.length() || text.charAt(end) == '/';
            if (endsName || SEPARATORS.indexOf(text.charAt(end)) >= 0) {
                File file = new File(text.substring(start, end));
                if (file.exists() && file.getParent() != null) {
                    longest = end;
                } else if (endsName) {
                    break;
                }
            }
        }
        return longest;
    }

    private void add(Path path) {
        if (path.startsWith("/proc") || path.startsWith("/sys") || (Files.isDirectory(path) && isTooLarge(path))) {
            throw new CacheKey.UnknownException(path + " cannot be hashed");
        }
        found.add(path);
    }

    private static boolean isTooLarge(Path folder) {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            LongSummaryStatistics sizes = all.limit(MAX_FOLDER_ENTRIES + 1)
                    .mapToLong(entry -> entry.toFile().length())
                    .summaryStatistics();
            return sizes.getCount() > MAX_FOLDER_ENTRIES || sizes.getSum() > MAX_FOLDER_BYTES;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
