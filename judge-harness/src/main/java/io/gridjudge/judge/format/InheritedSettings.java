package io.gridjudge.judge.format;

import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Limits.Allowance;
import io.gridjudge.judge.problem.Problem.IoFiles;
import java.util.Map;
import java.util.Optional;

/** The settings of a {@code judge.yaml} that the problems directory can give to every problem below it. */
record InheritedSettings(
        Limits limits, boolean timeIsGiven, Languages languages, Map<String, Allowance> allowances, IoFiles ioFiles) {
    static final InheritedSettings BUILT_IN =
            new InheritedSettings(LimitsReader.DEFAULT, false, Languages.BUILT_IN, Map.of(), IoFiles.STANDARD);
    static final String KEYS = "limits languages allowance input_file output_file";

    InheritedSettings overriddenBy(Yaml judge) {
        Languages known = languages.overriddenBy(judge.section("languages"));
        Limits own = LimitsReader.ofSolutions(judge, limits);
        Optional<Map<String, Allowance>> extra = judge.get("allowance").map(map -> LimitsReader.allowances(map, known));
        String input = fileName(judge, "input_file").orElse(ioFiles.inputFile());
        String output = fileName(judge, "output_file").orElse(ioFiles.outputFile());
        boolean hasTime = timeIsGiven || LimitsReader.givesTime(judge);
        return new InheritedSettings(own, hasTime, known, extra.orElse(allowances), new IoFiles(input, output));
    }

    private static Optional<String> fileName(Yaml judge, String key) {
        Optional<String> name = judge.get(key).map(Yaml::text);
        boolean isPlain = name.isEmpty() || name.get().matches("(?!\\.\\.?$)[^/\\\\:\\p{Cntrl}]+");
        String remedy = "give one without a folder, such as milk.in";
        judge.section(key).require(isPlain, "\"" + name.orElse("") + "\" is no plain file name", remedy);
        return name;
    }
}
