package io.gridjudge.judge.format.settings;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Turns settings into YAML. */
public final class SettingsWriter {
    private static final class Text extends StringWriter implements StreamDataWriter {}
    /** Takes maps, lists, texts and numbers. */
    public static String write(Map<String, ?> settings) {
        DumpSettings style = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .setSplitLines(false)
                .setDereferenceAliases(true)
                .build();
        return new Dump(style).dumpToString(settings);
    }

    /** Lays new settings over a user's file of them. Returns YAML with the keys of both. Values are written as they were given; comments are lost. */
    public static String merge(Path below, Path above) {

        Text text = new Text();
        new Dump(DumpSettings.builder().setSchema(new CoreSchema()).build())
                .dumpNode(merge(Yaml.read(below), Yaml.read(above)), text);
        return text.toString();
    }

    private static Node merge(Yaml below, Yaml above) {
        Map<String, Node> values = new LinkedHashMap<>();
        below.entries().forEach((key, value) -> value.node().ifPresent(node -> values.put(key, node)));
        above.entries()
                .forEach((key, value) -> value.node()
                        .ifPresent(node -> values.put(key, value.isMap() ? merge(below.section(key), value) : node)));
        List<NodeTuple> entries = new ArrayList<>();
        values.forEach(
                (key, node) -> entries.add(new NodeTuple(new ScalarNode(Tag.STR, key, ScalarStyle.PLAIN), node)));
        return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
    }
}
