package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Allowance;
import io.gridjudge.judge.problem.IoFiles;
import io.gridjudge.judge.problem.Limits;
import java.util.List;
import java.util.Map;

/**
 * The settings of a {@code judge.yaml} that the problems directory can give to every problem below it.
 *
 * @param givesTime whether the time limit was written down, rather than being the built-in one
 */
record InheritedSettings(
        Limits limits, boolean givesTime, Languages languages, Map<String, Allowance> allowances, IoFiles ioFiles) {
    static final InheritedSettings BUILT_IN =
            new InheritedSettings(LimitsReader.DEFAULT, false, Languages.BUILT_IN, Map.of(), IoFiles.STANDARD);
    static final List<String> KEYS = List.of("limits", "languages", "allowance", "input_file", "output_file");

    InheritedSettings overriddenBy(Yaml judge) {
        Languages known = languages.overriddenBy(judge.section("languages"));
        return new InheritedSettings(
                LimitsReader.ofSolutions(judge, limits),
                givesTime || LimitsReader.givesTime(judge),
                known,
                judge.get("allowance")
                        .map(given -> LimitsReader.allowances(given, known))
                        .orElse(allowances),
                new IoFiles(
                        judge.get("input_file").map(InheritedSettings::fileName).orElse(ioFiles.inputFile()),
                        judge.get("output_file")
                                .map(InheritedSettings::fileName)
                                .orElse(ioFiles.outputFile())));
    }

    private static String fileName(Yaml given) {
        if (!given.text().matches("(?!\\.\\.?$)[^/\\\\:\\p{Cntrl}]+")) {
            throw given.error(
                    "\"" + given.text() + "\" is no plain file name; give one without a folder, such as milk.in");
        }
        return given.text();
    }
}
