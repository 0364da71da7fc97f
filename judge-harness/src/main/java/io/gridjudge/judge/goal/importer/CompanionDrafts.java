package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.format.cases.CompanionFile;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.format.settings.Sites;
import io.gridjudge.judge.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes a problem of what Competitive Companion has sent. */
final class CompanionDrafts {
    private static final Pattern NUMBERED_URL = Pattern.compile(".*/problems?/(\\d{1,20})/?([?#].*)?");
    // As in "A. Sum", "B2 - Sum" or "Ex - Sum".
    private static final Pattern LETTER = Pattern.compile("(?:Problem )?([A-Z]\\d?|Ex)(?:[.:]| [-–]) ");
    private static final Pattern LETTER_IN_URL = Pattern.compile(".*[/_]([A-Za-z]\\d?)/?([?#].*)?");
    private static final int MAX_NAME_LENGTH = 60;

    private CompanionDrafts() {}

    static ProblemDraft of(CompanionFile sent) {
        List<ProblemDraft.Case> samples = new ArrayList<>();
        sent.samples()
                .forEach(sample ->
                        samples.add(ProblemDraft.Case.sample(samples.size() + 1, sample.input(), sample.answer())));
        Diagnostic interactive = Diagnostic.warning(
                sent.file() + " is an interactive problem",
                "add its validator in output_validator, and \"type: interactive\" to problem.yaml");
        Optional<Sites.Address> address = Sites.of(sent.url());
        boolean hasLimits = address.map(Sites.Address::trustsSentLimits).orElse(true);
        return new ProblemDraft(
                new ProblemDraft.Heading(
                        nameInContest(sent, address).orElseGet(() -> folderName(sent)), sent.title(), sent.url()),
                new ProblemDraft.Settings(
                        hasLimits ? sent.seconds() : null,
                        hasLimits ? sent.mebibytes() : null,
                        sent.ioFiles(),
                        address.map(Sites.Address::site).orElse("")),
                samples,
                sent.isInteractive() ? List.of(interactive) : List.of());
    }

    /** A contest is known by its address, or else by the group, which the extension writes as "Site - Contest". */
    private static Optional<String> nameInContest(CompanionFile sent, Optional<Sites.Address> address) {
        Optional<String> byAddress =
                address.filter(known -> !known.contest().isEmpty()).map(known -> known.site() + "-" + known.contest());
        Matcher inTitle = LETTER.matcher(sent.title());
        Matcher inUrl = LETTER_IN_URL.matcher(sent.url());
        Optional<String> letter = inTitle.lookingAt()
                ? Optional.of(inTitle.group(1))
                : byAddress.map(
                        contest -> inUrl.matches() ? inUrl.group(1).toUpperCase(Locale.ROOT) : folderName(sent));
        return byAddress
                .or(() -> Optional.of(sent.contest()).filter(group -> group.contains(" - ")))
                .map(CompanionDrafts::plainName)
                .filter(contest -> !contest.isEmpty())
                .flatMap(contest -> letter.map(problem -> contest + "/" + problem));
    }

    /** The problem's number, which people also put in their solutions' names; else its title. */
    private static String folderName(CompanionFile sent) {
        Matcher numbered = NUMBERED_URL.matcher(sent.url());
        String stem = Folders.stem(sent.file());
        if (numbered.matches() || stem.matches("\\d{3,}")) {
            return numbered.matches() ? numbered.group(1) : stem;
        }
        return Stream.of(sent.title(), stem)
                .map(CompanionDrafts::plainName)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("problem");
    }

    private static String plainName(String title) {
        String words = Names.comparable(title).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return StringUtils.strip(words.replaceFirst("(.{" + MAX_NAME_LENGTH + "}).+", "$1"), "-")
                // The judge, or a build around it, gives these folders another meaning.
                .replaceFirst("^(data|src|target)$", "$1-problem");
    }
}
