package io.gridjudge.judge.goal.search;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.run.ReadyProblem;
import io.gridjudge.judge.format.cases.CaseFileName;
import io.gridjudge.judge.goal.Call;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.spec.Recipe;
import io.gridjudge.judge.text.Digests;
import io.gridjudge.judge.text.FileTrees;
import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads where the inputs of new cases are to come from: files, or a list of seeds. */
final class NewInputs {
    private static final int MAX_TRIES = 10;
    private static final int MAX_SEEDS = 10_000;
    private static final Pattern SEEDS = Pattern.compile("(\\d{1,9})(?:\\s*(?:\\.\\.|-)\\s*(\\d{1,9}))?");

    static Path readable(Option option, Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new JudgeException(option, file + " is no readable file", "correct the path");
        }
        return file;
    }

    static List<Path> filesAt(Path path, Call call) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(readable(Option.INPUT, path));
        }
        Path top = path.toRealPath();
        List<Path> files = new ArrayList<>(FileTrees.files(top));
        files.removeIf(file -> top.relativize(file).toString().matches("(?s)(.*[/\\\\])?\\..*"));
        if (files.stream().noneMatch(NewInputs::mayBeInput)) {
            throw new JudgeException(Option.INPUT, path + " holds no input", "name a file, or a folder of inputs");
        }
        String remedy = "a known answer goes in " + call.frontEnd.name(Option.ANSWER);
        for (Path file : files.stream().filter(one -> !mayBeInput(one)).toList()) {
            call.warn(Names.ofFile(file) + " is not read, as it looks like no input", remedy);
        }
        return files.stream().filter(NewInputs::mayBeInput).toList();
    }

    private static boolean mayBeInput(Path file) {
        String name = String.valueOf(file.getFileName());
        return CaseFileName.of(name)
                .map(CaseFileName::isInput)
                .orElse(!name.matches("(?i)readme.*|.*\\.(md|java|c|cpp|py|sh|yaml|json|zip)"));
    }

    static List<Integer> seeds(String text) {
        List<Integer> seeds = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher range = SEEDS.matcher(part.strip());
            int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int last = range.matches() ? Integer.parseInt(range.group(range.group(2) == null ? 1 : 2)) : -1;
            if (last < first || last - first + seeds.size() >= MAX_SEEDS) {
                throw JudgeException.badValue(
                        Option.SEEDS, text, "write 1..20 or 3,7, for up to " + MAX_SEEDS + " seeds");
            }
            IntStream.rangeClosed(first, last).forEach(seeds::add);
        }
        return seeds;
    }

    /** Returns the different inputs of a spec's starter set, by name. One that a validator refuses is drawn again, in any style. */
    static Map<String, Path> starterSet(SearchContext context, InputSpec spec) throws IOException {
        ReadyProblem ready = context.ready();
        List<Map.Entry<String, Recipe>> wanted = List.copyOf(Recipe.starterSet().entrySet());
        List<Optional<Path>> valid = context.call().workers.inParallel(wanted, entry -> {
            Recipe first = entry.getValue();
            for (int tries = 0; tries < MAX_TRIES; tries++) {
                Path input = new Draw.OfSpec(
                                spec,
                                tries == 0
                                        ? first
                                        : new Recipe(first.seed() + 100L * tries, first.room(), null, first.shape()))
                        .write(ready);
                if (ready.auxiliaries
                        .validate(ready.problem.data().newCase("secret/generated", input, input), false)
                        .valid()) {
                    return Optional.of(input);
                }
                spec.requireReadable(input);
            }
            return Optional.empty();
        });
        Map<String, Path> inputs = new LinkedHashMap<>();
        Set<String> digests = new HashSet<>();
        for (int i = 0; i < wanted.size(); i++) {
            String name = wanted.get(i).getKey();
            if (valid.get(i).isEmpty()) {
                context.call()
                        .warn(
                                "There is no case " + name + ", since the validator refuses " + MAX_TRIES
                                        + " such inputs",
                                "say more of its rules in " + InputSpec.FILE);
            }
            valid.get(i).filter(input -> digests.add(Digests.of(input))).ifPresent(input -> inputs.put(name, input));
        }
        if (inputs.isEmpty()) {
            throw new JudgeException("the validator refuses every input of " + InputSpec.FILE, "correct one of them");
        }
        return inputs;
    }
}
