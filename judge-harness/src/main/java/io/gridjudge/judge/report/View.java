package io.gridjudge.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.gridjudge.judge.text.ControlChars;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** What one part of a template shows, by name. Text has its control characters spelt out. */
final class View extends HashMap<String, @Nullable Object> {
    View with(String name, @Nullable Object value) {
        put(name, escaped(value));
        return this;
    }

    View withLines(String name, @Nullable Object text) {
        put(name, ControlChars.escapeLines(Objects.toString(text, "")));
        return this;
    }

    String render(String template, Mustache.Escaper escaper) throws IOException {
        return compile(template, escaper).execute(this);
    }

    static Template compile(String template, Mustache.Escaper escaper) throws IOException {
        Mustache.Compiler compiler = Mustache.compiler()
                .withEscaper(escaper)
                .withLoader(View::template)
                .withCollector(new MapsOnly());
        return compiler.emptyStringIsFalse(true).nullValue("").compile(template(template));
    }

    /** Mustache would also look for each name among the methods of a text. */
    private static final class MapsOnly extends BasicCollector {
        @Override
        public <K, V> Map<K, V> createFetcherCache() {
            return new HashMap<>();
        }
    }

    private static Reader template(String name) throws IOException {
        return new StringReader(IOUtils.toString(View.class.getResource(name), UTF_8));
    }

    private static @Nullable Object escaped(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(View::escaped).toList();
        }
        return value instanceof String text ? ControlChars.escape(text) : value;
    }
}
