package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.Names;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The samples of a statement, each of which follows a label such as "Sample Input 1". */
final class StatementSamples {
    // Markdown's parser takes some hundred bytes for each sign of markup.
    static final int MAX_STATEMENT_BYTES = 2 << 20;

    private static final Pattern LABEL = Pattern.compile(
            "(?i)(?:(?:예제|sample|example)\\s*#?\\d*\\s*(?<role>입력|출력|input|output)|(?<first>입력|출력|input|output)\\s*(?:예제|예시|sample|example))"
                    + "\\s*#?(?<number>\\d{0,6})\\s*(?:복사|copy|\\(.*\\))?\\s*:?");

    private final Path file;
    private final Map<Integer, String> inputs = new TreeMap<>();
    private final Map<Integer, String> outputs = new TreeMap<>();

    record Label(String text, boolean isInput, int number) {}

    StatementSamples(Path file) {
        this.file = file;
    }

    private static Matcher matcher(String line) {
        return LABEL.matcher(StringUtils.normalizeSpace(Names.comparable(line)));
    }

    static boolean startsWithLabel(String line) {
        return matcher(line).lookingAt();
    }

    /** A label without a number gets the next one. */
    Optional<Label> label(String line) {
        Matcher label = matcher(line);
        if (!label.matches()) {
            return Optional.empty();
        }
        boolean isInput = Objects.requireNonNullElse(label.group("role"), label.group("first"))
                .matches("(?i)입력|input");
        String number = label.group("number");
        int next = isInput ? inputs.size() + 1 : Math.max(inputs.size(), outputs.size() + 1);
        return Optional.of(new Label(line.strip(), isInput, number.isEmpty() ? next : Integer.parseInt(number)));
    }

    void add(Label label, String content) {
        if ((label.isInput() ? inputs : outputs).put(label.number(), content.replace('\u00A0', ' ')) != null) {
            throw new JudgeException(file + ": \"" + label.text() + "\" comes twice", "number the samples apart");
        }
    }

    List<ProblemDraft.Case> pairs() {
        if (inputs.isEmpty() && outputs.isEmpty()) {
            String labels = "\"Sample Input 1\" and \"Sample Output 1\", or their Korean names";
            throw new JudgeException("has no samples", "put each in a block of code below " + labels).at(file);
        }
        Set<Integer> numbers = new LinkedHashSet<>(inputs.keySet());
        numbers.addAll(outputs.keySet());
        return numbers.stream().map(this::pair).toList();
    }

    private ProblemDraft.Case pair(int number) {
        // A program that reads nothing has an output only.
        String input = inputs.isEmpty() ? "" : inputs.get(number);
        String output = outputs.get(number);
        if (input == null || output == null) {
            String missing = output == null ? "output" : "input";
            throw new JudgeException("sample " + number + " has no " + missing, "add it").at(file);
        }
        return ProblemDraft.Case.sample(number, input, output);
    }
}
