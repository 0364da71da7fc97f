package io.gridjudge.judge.goal.importer;

import io.gridjudge.judge.text.Names;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lays out a Polygon package's tests in folders below {@code data/}, with the settings that give them the same points. */
final class PolygonGroups {
    private static final String SAMPLE = "sample";
    private static final String SECRET = "secret";
    private static final int MAX_GROUPS = 1000;
    private static final int MAX_NAME_LENGTH = 60;

    private final PolygonFiles files;
    private final List<PolygonTest> tests;
    private final Map<String, List<PolygonTest>> testsByGroup;
    private final Map<String, XmlElement> rulesByGroup = new HashMap<>();
    private final Map<String, String> folderByGroup = new LinkedHashMap<>();
    private final Map<String, Map<String, Object>> settingsByFile = new TreeMap<>();
    /** By their names below {@code data/}. A sample that counts for a group is there twice. */
    final Map<String, PolygonTest> cases = new TreeMap<>();

    PolygonGroups(XmlElement testset, List<PolygonTest> tests, PolygonFiles files) {
        this.files = files;
        this.tests = tests;
        testsByGroup = tests.stream()
                .collect(Collectors.groupingBy(PolygonTest::group, LinkedHashMap::new, Collectors.toList()));
        if (testsByGroup.size() > MAX_GROUPS) {
            throw files.fault("there are more than " + MAX_GROUPS + " groups", "join some");
        }
        testset.all("groups/group").forEach(group -> rulesByGroup.put(group.attribute("name"), group));
        tests.stream().filter(PolygonTest::isSample).forEach(test -> cases.put(SAMPLE + "/" + test.name(), test));
        nameFolders();
        boolean hasPoints = hasPoints();
        folderByGroup.forEach((group, folder) -> {
            if (!folder.equals(SAMPLE)) {
                layOut(group, folder, hasPoints);
            }
        });
        if (hasPoints) {
            score(SECRET, total(), "sum");
        }
    }

    boolean hasPoints() {
        return total().signum() > 0;
    }

    private BigDecimal total() {
        return testsByGroup.keySet().stream().map(this::pointsOf).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private List<PolygonTest> testsOf(String group) {
        return testsByGroup.getOrDefault(group, List.of());
    }

    private String rule(String group, String name) {
        return Optional.ofNullable(rulesByGroup.get(group))
                .map(rules -> rules.attribute(name))
                .orElse("");
    }

    private boolean isAllOrNothing(String group) {
        return !group.isEmpty() && rule(group, "points-policy").equals("complete-group");
    }

    private BigDecimal pointsOf(String group) {
        BigDecimal own = PolygonTest.points(rule(group, "points"), files);
        return isAllOrNothing(group) && own.signum() > 0 ? own : PolygonTest.sumOfPoints(testsOf(group));
    }

    private List<String> dependenciesOf(String group) {
        return Stream.ofNullable(rulesByGroup.get(group))
                .flatMap(rules -> rules.all("dependencies/dependency").stream())
                .map(dependency -> dependency.attribute("group"))
                .filter(other -> !other.isEmpty() && testsByGroup.containsKey(other))
                .toList();
    }

    /** Groups are judged in the order of their names, so they are numbered where that would be another. */
    private void nameFolders() {
        List<String> ordered = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        testsByGroup.keySet().forEach(group -> addAfterDependencies(group, ordered, seen));
        List<PolygonTest> samples = tests.stream().filter(PolygonTest::isSample).toList();
        for (String group : ordered) {
            boolean isSamples =
                    testsOf(group).equals(samples) && pointsOf(group).signum() == 0;
            folderByGroup.put(group, isSamples ? SAMPLE : SECRET);
        }
        ordered.removeIf(group -> group.isEmpty() || SAMPLE.equals(folderByGroup.get(group)));
        List<String> names = ordered.stream().map(PolygonGroups::plainName).toList();
        boolean keepOrder = names.equals(List.copyOf(new TreeSet<>(names)));
        for (int index = 0; index < names.size(); index++) {
            String number = StringUtils.leftPad("" + (index + 1), ("" + names.size()).length(), '0');
            folderByGroup.put(ordered.get(index), SECRET + "/" + (keepOrder ? "" : number + "-") + names.get(index));
        }
    }

    private static String plainName(String group) {
        return StringUtils.left(group.replaceAll("[^\\p{L}\\p{N}_-]|^-", "_"), MAX_NAME_LENGTH);
    }

    private void addAfterDependencies(String group, List<String> ordered, Set<String> seen) {
        if (seen.add(group)) {
            dependenciesOf(group).forEach(other -> addAfterDependencies(other, ordered, seen));
            ordered.add(group);
        } else if (!ordered.contains(group)) {
            throw files.fault("the group " + group + " depends on itself", "remove one of the dependencies");
        }
    }

    private void layOut(String group, String folder, boolean hasPoints) {
        List<PolygonTest> own = new ArrayList<>(testsOf(group));
        own.removeIf(test -> test.isSample() && test.points().signum() == 0 && (group.isEmpty() || !hasPoints));
        Map<BigDecimal, List<PolygonTest>> byPoints = own.stream().collect(Collectors.groupingBy(PolygonTest::points));
        // The cases of a folder share its points equally.
        boolean isSplit = !isAllOrNothing(group)
                && (byPoints.size() > 1 || (hasPoints && group.isEmpty() && byPoints.containsKey(BigDecimal.ZERO)));
        byPoints.forEach((points, alike) -> {
            String place = isSplit ? folder + "/" + points.toPlainString() + "-points" : folder;
            alike.forEach(test -> cases.put(place + "/" + test.name(), test));
            if (isSplit) {
                score(place, PolygonTest.sumOfPoints(alike), "sum");
            }
        });
        if (hasPoints && !group.isEmpty()) {
            // The least is 0 after any failure, and unlike pass-fail it lets a checker give points.
            score(folder, pointsOf(group), isAllOrNothing(group) ? "min" : "sum");
            List<String> required =
                    dependenciesOf(group).stream().map(folderByGroup::get).toList();
            if (!required.isEmpty()) {
                settingsOf(folder).put("require_pass", required);
            }
        }
    }

    private void score(String folder, BigDecimal points, String aggregation) {
        settingsOf(folder).put("max_score", PolygonPackage.inYaml(points));
        settingsOf(folder).put("score_aggregation", aggregation);
    }

    private Map<String, Object> settingsOf(String folder) {
        return settingsIn(folder + "/test_group.yaml");
    }

    private Map<String, Object> settingsIn(String file) {
        return settingsByFile.computeIfAbsent("data/" + file, name -> new LinkedHashMap<>());
    }

    /** For a problem whose tests have no points but those that the checker gives. Only the legacy keys can say that. */
    void leavePointsToChecker() {
        settingsOf(SECRET).putAll(new TreeMap<>(Map.of("on_reject", "continue", "accept_score", 0)));
        settingsIn("test_group.yaml")
                .putAll(new TreeMap<>(Map.of("on_reject", "continue", "grader_flags", "ignore_sample")));
    }

    /** Has a validator told each case's group, as Polygon does. Takes the key of its arguments. */
    void tellGroups(String key) {
        cases.forEach((name, test) -> {
            String folder = folderByGroup.getOrDefault(test.group(), "");
            if (!test.group().isEmpty()) {
                (Names.isBelow(name, folder) ? settingsOf(folder) : settingsIn(name + ".yaml"))
                        .put(key, List.of("--group", test.group()));
            }
        });
    }

    void writeSettings(NewFolder folder) throws IOException {
        for (Map.Entry<String, Map<String, Object>> file : settingsByFile.entrySet()) {
            folder.writeSettings(file.getKey(), file.getValue());
        }
    }
}
