package io.gridjudge.judge.spec;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.text.JsonValues;
import io.gridjudge.judge.text.Names;
import io.gridjudge.judge.text.ProgramOutput;
import io.gridjudge.judge.text.Quantities;
import io.gridjudge.judge.text.SavedText;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A problem's {@code input.spec}: its validator, its generator and its shrinker. Safe for several threads. */
public final class InputSpec {

    public static final String FILE = "input.spec";

    private static final int MAX_FILE_BYTES = 16 << 10;
    private static final int EXACT_ROOM = 1000;
    private static final int MAX_TRIES = 300;
    private static final int TRIES_IN_ONE_STYLE = 5;
    private static final long MAX_WASTED_ROUNDS = 5_000_000;

    public final String source;
    private final Path file;
    private final Statement.Repeat whole;

    private final boolean isJson;

    private InputSpec(Path file, String source, Statement.Repeat whole, boolean isJson) {
        this.isJson = isJson;
        this.file = file;
        this.source = source;
        this.whole = whole;
    }

    /** Returns nothing if the file is not there, or has only comments. Throws {@link JudgeException} for any fault in it. */
    public static Optional<InputSpec> read(Path file) {
        try {
            String source = Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? SavedText.read(file, MAX_FILE_BYTES) : "";
            Optional<Statement.Repeat> whole = SpecParser.parse(source);
            whole.ifPresent(SizeEstimate::check);
            return whole.map(parsed -> new InputSpec(file, source, parsed, false));
        } catch (SpecFault fault) {
            throw explained(file, fault);
        } catch (IOException e) {
            throw JudgeException.of(e);
        }
    }

    /** Returns the same for a method: each line is a parameter, and inputs are JSON. */
    public InputSpec ofParameters() {
        return new InputSpec(file, source + "\n# JSON", whole, true);
    }

    private static JudgeException explained(Path file, SpecFault fault) {
        return new JudgeException(Names.ofFile(file) + ":" + fault.place + ": " + fault.getMessage(), fault.remedy);
    }

    /**
     * Returns where an input first breaks the spec, as {@code LINE:COLUMN: why}.
     *
     * @param isStrict whether spaces at the end of a line, and empty lines at the end, break it too
     */
    public Optional<String> objectionTo(Path input, boolean isStrict) throws IOException {
        if (Files.size(input) > InputWriter.MAX_BYTES) {
            return Optional.of(
                    "1:1: it has " + Quantities.bytes(Files.size(input)) + ", more than " + FILE + " can describe");
        }
        String text = new String(Files.readAllBytes(input), StandardCharsets.UTF_8);
        try {
            new InputReader(
                            whole,
                            isJson ? Parameters.asPlainText(whole, JsonValues.parse(text)) : text,
                            isStrict && !isJson,
                            isJson)
                    .run();
            return Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.of((e.getLocation() == null ? 1 : e.getLocation().getLineNr()) + ": it is no JSON: "
                    + e.getOriginalMessage());
        } catch (Violation violation) {
            if (isJson) {
                return Optional.of(" " + violation.getMessage() + " (" + FILE + ":" + violation.inSpec + ")");
            }
            String before = text.substring(0, violation.inInput);
            Place place =
                    new Place(StringUtils.countMatches(before, '\n') + 1, before.length() - before.lastIndexOf('\n'));
            return Optional.of(place + ": " + violation.getMessage() + " (" + FILE + ":" + violation.inSpec + ")");
        } catch (SpecFault fault) {
            throw explained(file, fault);
        }
    }

    /** For a generated input that is refused. Throws {@link JudgeException} if it is the spec itself that cannot read it. */
    public void requireReadable(Path generated) throws IOException {
        objectionTo(generated, false).ifPresent(objection -> {
            throw new JudgeException(
                            Names.ofFile(file) + " reads one of its own inputs in another way than it has written it",
                            "print the counts and the values that it leaves to be guessed")
                    .withDetails("the input:" + objection + "\n"
                            + ProgramOutput.firstLines(
                                    Uncheck.get(() -> ProgramOutput.head(generated))
                                            .lines()
                                            .toList(),
                                    5));
        });
    }

    /** Writes a valid input, always the same for one recipe. Throws {@link JudgeException} if it finds none. */
    public void generate(Recipe recipe, Path input) throws IOException {
        generate(recipe, input, 0);
    }

    /** Writes an input whose longest list is as near to a size as the spec allows, and returns that length. */
    public long generateOfSize(long size, Path input) throws IOException {
        Variable leader = grow(2, null, input)
                .foundLeader()
                .orElseThrow(() ->
                        new JudgeException(Names.ofFile(file) + " has nothing that can grow", "give a length a range"));
        return grow(size, leader, input).reached;
    }

    private GrowingChoices grow(long size, @Nullable Variable leader, Path input) throws IOException {
        for (int tries = 1; ; tries++) {
            GrowingChoices choices = new GrowingChoices(
                    new Recipe(tries, (int) Math.min(size, Integer.MAX_VALUE), Recipe.Style.RANDOM), size, leader);
            try (Writer out = Files.newBufferedWriter(input)) {
                new InputWriter(whole, choices, out, 0).asJson(isJson).run();
                return choices;
            } catch (Violation deadEnd) {
                if (tries == TRIES_IN_ONE_STYLE) {
                    throw explained(
                            file,
                            new SpecFault(
                                    deadEnd.inSpec,
                                    "no input of size " + size + " was found that meets this: " + deadEnd.getMessage(),
                                    "add a generator"));
                }
            } catch (SpecFault fault) {
                throw explained(file, fault);
            }
        }
    }

    private InputWriter generate(Recipe wanted, Path input, int maxRecorded) throws IOException {
        Recipe recipe = wanted;
        Random seeds = new Random(wanted.seed());
        long wasted = 0;
        for (int tries = 1; ; tries++) {
            try (Writer out = Files.newBufferedWriter(input)) {
                InputWriter writer = new InputWriter(whole, new RandomChoices(recipe), out, maxRecorded).asJson(isJson);
                try {
                    writer.run();
                    return writer;
                } catch (Violation deadEnd) {
                    wasted += writer.rounds;
                    if (tries == MAX_TRIES || wasted > MAX_WASTED_ROUNDS) {
                        throw new SpecFault(
                                deadEnd.inSpec,
                                "no input was found that meets this: " + deadEnd.getMessage(),
                                "correct the bounds, or leave this to an input validator");
                    }
                }
                // What is too long to come out right may do so shorter, and what is too short longer.
                int room = Math.min(recipe.room(), writer.largestCount);
                room = room > RandomChoices.MAX_VARIED_ROOM
                        ? room / 2
                        : tries < TRIES_IN_ONE_STYLE
                                ? recipe.room()
                                : seeds.nextInt(room + tries / TRIES_IN_ONE_STYLE + 1);
                recipe = new Recipe(
                        seeds.nextLong(),
                        room,
                        tries < TRIES_IN_ONE_STYLE ? recipe.style() : null,
                        tries < TRIES_IN_ONE_STYLE ? recipe.shape() : Recipe.Shape.FULL);
            } catch (SpecFault fault) {
                throw explained(file, fault);
            }
        }
    }

    /**
     * Offers ever simpler inputs for one that fails: first the same recipe with less room, then simpler choices.
     *
     * @param scratch gives a new file for each
     */
    public void shrink(Recipe failing, Supplier<Path> scratch, IOPredicate<Path> stillFails, BooleanSupplier mustStop)
            throws IOException {
        InputWriter best = generate(failing, scratch.get(), ChoiceShrinker.MAX_CHOICES);
        int tooSmall = -1;
        int enough = best.largestCount;
        // In a long input, the last few elements are not worth a run each.
        while (enough - tooSmall > Math.max(enough / EXACT_ROOM, 1) && !mustStop.getAsBoolean()) {
            // From below, since small inputs are quick.
            int room = (int) Math.min(8L * (tooSmall + 1), (tooSmall + enough) / 2);
            Path input = scratch.get();
            InputWriter smaller = generate(failing.withRoom(room), input, ChoiceShrinker.MAX_CHOICES);
            if (smaller.length() < best.length() && stillFails.test(input)) {
                best = smaller;
                enough = room;
            } else {
                tooSmall = room;
            }
        }
        if (best.made.size() < ChoiceShrinker.MAX_CHOICES) {
            IOPredicate<String> fails = text -> stillFails.test(Files.writeString(scratch.get(), text));
            try {
                new ChoiceShrinker(whole, isJson, best.made, fails.asPredicate(), mustStop).shrink();
            } catch (SpecFault fault) {
                throw explained(file, fault);
            }
        }
    }
}
