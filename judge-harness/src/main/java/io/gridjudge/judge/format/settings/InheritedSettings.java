package io.gridjudge.judge.format.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.problem.Limits;
import io.gridjudge.judge.problem.Limits.Allowance;
import io.gridjudge.judge.problem.Problem.IoFiles;
import io.gridjudge.judge.text.SavedText;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of a {@code judge.yaml} that the problems directory can give to every problem below it. */
public record InheritedSettings(
        Limits limits,
        boolean timeIsGiven,
        Languages languages,
        Map<String, Allowance> allowances,
        IoFiles ioFiles,
        Optional<Yaml> validatorFlags,
        Charset encoding) {

    /** Each file overrides those before it. Only the last site counts, and lies just below the file that names it. Its languages lie below all. */
    public static InheritedSettings of(List<Yaml> files, Limits defaultLimits) {
        Optional<Yaml> withSite = lastWith("site", files);
        Optional<Yaml> site = withSite.map(file -> Sites.named(file.section("site")));
        InheritedSettings settings = new InheritedSettings(
                defaultLimits,
                false,
                site.map(entry -> Languages.DEFAULT.overriddenBy(entry.section("languages")))
                        .orElse(Languages.DEFAULT),
                Map.of(),
                IoFiles.STANDARD,
                Optional.empty(),
                UTF_8);
        for (Yaml file : files) {
            if (withSite.equals(Optional.of(file))) {
                settings = settings.overriddenBy(site.orElseThrow(), settings.languages);
            }
            settings = settings.overriddenBy(file, settings.languages.overriddenBy(file.section("languages")));
        }
        Languages languages = site.flatMap(entry -> entry.get("defines"))
                .map(settings.languages::withDefines)
                .orElse(settings.languages);
        Map<String, Allowance> allowances = new HashMap<>(settings.allowances);
        if (lastWith("allowance", files)
                .filter(file -> AllowanceReader.namesASite(file.section("allowance")))
                .isPresent()) {
            allowances.keySet().removeIf(languages::isUsersOwn);
        }
        return new InheritedSettings(
                settings.limits,
                settings.timeIsGiven,
                languages,
                allowances,
                settings.ioFiles,
                settings.validatorFlags,
                settings.encoding);
    }

    /** Returns the name of the method that solutions have in the place of a main program, or an empty text. */
    public static String methodOf(List<Yaml> files) {
        return lastWith("method", files)
                .map(file -> file.section("method"))
                .map(name -> {
                    name.require(
                            name.text().matches("\\p{javaJavaIdentifierPart}*"),
                            "\"" + name.text() + "\" is no method's name",
                            "give the name alone, as in twoSum");
                    return name.text();
                })
                .orElse("");
    }

    private static Optional<Yaml> lastWith(String key, List<Yaml> files) {
        return files.stream().filter(file -> file.get(key).isPresent()).reduce((earlier, later) -> later);
    }

    private InheritedSettings overriddenBy(Yaml judge, Languages known) {
        Limits own = LimitsReader.ofSolutions(judge, limits);
        Map<String, Allowance> extra = judge.get("allowance")
                .map(given -> AllowanceReader.read(given, known, allowances))
                .orElse(allowances);
        String input = fileName(judge, "input_file").orElse(ioFiles.inputFile());
        String output = fileName(judge, "output_file").orElse(ioFiles.outputFile());
        boolean hasTime = timeIsGiven || LimitsReader.givesTime(judge);
        return new InheritedSettings(
                own,
                hasTime,
                known,
                extra,
                new IoFiles(input, output),
                judge.get("validator_flags").or(() -> validatorFlags),
                judge.get("encoding").map(InheritedSettings::encoding).orElse(encoding));
    }

    private static Charset encoding(Yaml name) {
        return SavedText.encodingNamed(name.text().strip())
                .orElseThrow(() -> name.error(
                        "unknown encoding \"" + name.text() + "\"",
                        "give one such as utf-8, cp949, cp1251, cp1252, gbk or shift_jis"));
    }

    private static Optional<String> fileName(Yaml judge, String key) {
        Optional<String> name = judge.get(key).map(Yaml::text);
        String remedy = "give one without a folder, such as milk.in";
        judge.section(key)
                .require(
                        name.stream().allMatch(IoFiles::isPlainName),
                        "\"" + name.orElse("") + "\" is no plain file name",
                        remedy);
        return name;
    }
}
