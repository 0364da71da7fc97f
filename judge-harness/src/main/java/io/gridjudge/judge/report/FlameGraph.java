package io.gridjudge.judge.report;

import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** A frame of a flame graph, with all that it calls. The page draws it as boxes of text, which stay legible at any width. */
final class FlameGraph {
    private static final double MIN_SHARE = 0.01;
    private static final int MAX_DEPTH = 30;

    private final Map<String, FlameGraph> callees = new TreeMap<>(Names.IN_NATURAL_ORDER);
    private long samples;

    private FlameGraph() {}

    static Document.Flames of(Profile profile) {
        FlameGraph root = new FlameGraph();
        profile.stacks().forEach((stack, count) -> {
            FlameGraph frame = root;
            frame.samples += count;
            for (String name : shortened(stack)) {
                frame = frame.callees.computeIfAbsent(name, absent -> new FlameGraph());
                frame.samples += count;
            }
        });
        return new Document.Flames(root.view("all", root.samples, root.samples));
    }

    private static boolean isOwn(String frame) {
        return frame.contains(":");
    }

    /** Folds recursion, and drops the JDK's frames between the solution's own, either of which would push those out of view. */
    private static List<String> shortened(String stack) {
        List<String> frames = new ArrayList<>();
        List<String> methods = new ArrayList<>();
        for (String frame : stack.split(";", -1)) {
            String method = StringUtils.substringBefore(frame, ":");
            int earlier = methods.indexOf(method);
            int end = !isOwn(frame)
                    ? frames.size()
                    : earlier >= 0
                            ? earlier
                            : (int) frames.stream().filter(FlameGraph::isOwn).count();
            frames.subList(end, frames.size()).clear();
            methods.subList(end, methods.size()).clear();
            frames.add(frame);
            methods.add(method);
        }
        return frames.subList(0, Math.min(frames.size(), MAX_DEPTH));
    }

    private View view(String name, long ofCaller, long ofAll) {
        List<View> shown = callees.entrySet().stream()
                .filter(callee -> callee.getValue().samples >= MIN_SHARE * ofAll)
                .map(callee -> callee.getValue().view(callee.getKey(), samples, ofAll))
                .toList();
        // In a narrow box, the line and the method say more than the class.
        String method = StringUtils.substringAfterLast("." + name, ".").replaceFirst("(.*):(.*)", "$2: $1");
        return new View()
                .with("name", name)
                .with("method", method)
                .with("own", isOwn(name))
                .with("share", InspectionDocuments.percent((double) samples / Math.max(ofAll, 1)))
                .with("width", InspectionDocuments.percent((double) samples / Math.max(ofCaller, 1)))
                .with("callees", shown);
    }
}
