package io.gridjudge.judge.goal.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.goal.Templates;
import io.gridjudge.judge.problem.SourceNames;
import io.gridjudge.judge.spec.InputSpec;
import io.gridjudge.judge.text.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes a problem for the user to solve: its settings, its cases, and the files to start from. */
record ProblemWriter(NewFolder staging) {
    /** The folder must be absent or empty. A source among the templates takes the place of the built-in {@code Main.java}. */
    static void write(ProblemDraft draft, Path folder, Templates templates, boolean withMain) throws IOException {
        NewFolder.make(folder, staging -> {
            new ProblemWriter(staging)
                    .fill(
                            draft,
                            "" + folder.getFileName(),
                            withMain && templates.files().stream().noneMatch(SourceNames::looksLikeSource));
            templates.copyTo(staging.path);
            if (!Files.exists(staging.path.resolve(InputSpec.FILE))) {
                new ProblemWriter(staging).fillIn(InputSpec.FILE);
            }
        });
    }

    private void fill(ProblemDraft draft, String name, boolean withMain) throws IOException {
        ProblemDraft.Settings settings = draft.settings();
        String time =
                settings.seconds() == null ? "# time_limit: 2" : "time_limit: " + Quantities.score(settings.seconds());
        String memory =
                settings.mebibytes() == null ? "# memory: 256" : "memory: " + Quantities.score(settings.mebibytes());
        String url = draft.heading().url();
        fillIn(
                "problem.yaml",
                Templates.quoted(StringUtils.defaultIfEmpty(draft.heading().title(), name))
                        + (url.isEmpty() ? "" : "\nsource: " + Templates.quoted(url)),
                time,
                memory);
        Map<String, String> judge = settings.ioFiles().asSettings();
        judge.putAll(settings.site().isEmpty() ? Map.of() : Map.of("site", settings.site()));
        staging.writeSettings("judge.yaml", judge);
        if (withMain) {
            Files.writeString(staging.path.resolve(Templates.MAIN), Templates.main(settings.ioFiles()));
        }
        for (ProblemDraft.Case test : draft.cases()) {
            staging.addData(test.input(), test.name() + ".in");
            staging.addData(test.answer(), test.name() + ".ans");
        }
    }

    private void fillIn(String file, Object... values) throws IOException {
        String template = IOUtils.toString(getClass().getResource(file + ".template"), UTF_8);
        Files.writeString(staging.path.resolve(file), template.formatted(values));
    }
}
