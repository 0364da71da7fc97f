package io.gridjudge.judge.format.settings;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.format.folders.Folders;
import io.gridjudge.judge.problem.Code.Constants;
import io.gridjudge.judge.text.SavedText;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Turns a YAML file, as people save it, into the nodes that {@link Yaml} gives access to. */
final class YamlLoader {
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_DEPTH = 100;
    private static final char REPLACEMENT = '\uFFFD';
    // A line or an entry in braces, up to its value: the indent, a dash, a plain key.
    private static final Pattern LAYOUT =
            Pattern.compile("(?m)^[- \\xA0]*+(\\w++:[ \\xA0]*+)?|[{,][ \\xA0]*+\\w++:[ \\xA0]*+");

    private YamlLoader() {}

    /** Returns nothing for a file that is empty, or is not there. */
    static Optional<Node> load(Path file, Constants constants) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            String decoded = Folders.text(file, MAX_BYTES);
            // The parser refuses the one sign even in a comment, and takes the other.
            String saved = decoded.replace(SavedText.UNDECODABLE, REPLACEMENT);
            String text = Yaml.scalar(file, "", 0, "").blamedFor(() -> constants.substituteIn(saved));
            // YAML copied from a web page is often laid out with no-break spaces.
            text = LAYOUT.matcher(text).replaceAll(space -> space.group().replace('\u00A0', ' '));
            requireShallow(file, text);
            if (!saved.equals(decoded)) {
                requireDecodedValues(file, text);
            }
            return compose(text);
        } catch (MarkedYamlEngineException e) {
            String remedy = "indent with spaces, close brackets, and quote text that holds : # { or [";
            throw Yaml.scalar(file, "", Yaml.lineOf(e.getProblemMark()), "")
                    .error("not valid YAML: " + e.getProblem(), remedy);
        } catch (YamlEngineException e) {
            throw new JudgeException("not valid YAML: " + e.getMessage(), "save it as plain text, in UTF-8").at(file);
        }
    }

    static Optional<Node> compose(String text) {
        return new Composer(settings(), parser(text)).getSingleNode();
    }

    private static LoadSettings settings() {
        return LoadSettings.builder()
                .setCodePointLimit(MAX_BYTES)
                .setSchema(new CoreSchema())
                .build();
    }

    private static ParserImpl parser(String text) {
        LoadSettings settings = settings();
        return new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** The library has no limit on nesting, and recurses as it builds nodes; its parser does not. */
    private static void requireShallow(Path file, String text) {
        int depth = 0;
        for (Iterator<Event> events = parser(text); events.hasNext(); ) {
            Event event = events.next();
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (depth > MAX_DEPTH) {
                throw Yaml.scalar(file, "", Yaml.lineOf(event.getStartMark()), "")
                        .error("it is nested more than " + MAX_DEPTH + " deep", "close the brackets");
            }
        }
    }

    private static void requireDecodedValues(Path file, String text) {
        parser(text)
                .forEachRemaining(event -> Yaml.scalar(file, "", Yaml.lineOf(event.getStartMark()), "")
                        .require(
                                !(event instanceof ScalarEvent value)
                                        || value.getValue().indexOf(REPLACEMENT) < 0,
                                "this line is not UTF-8",
                                "save the file as UTF-8; \"encoding:\" in judge.yaml is only for sources"));
    }
}
