package io.gridjudge.judge.goal.importer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/**
 * A test of a Polygon package.
 *
 * @param name its number, with leading zeros
 * @param group empty for none
 * @param command a generator's name and arguments; empty for a test that was written by hand
 * @param writtenAs the file that the generator writes it to; empty if it prints it
 */
record PolygonTest(
        String name,
        boolean isSample,
        String group,
        BigDecimal points,
        String inputPath,
        String answerPath,
        List<String> command,
        String writtenAs) {
    private static final long MAX_POINTS = 1_000_000_000;
    private static final Pattern NUMBER_FORMAT = Pattern.compile("%(0[1-9])?d");

    static List<PolygonTest> allOf(XmlElement testset, PolygonFiles files) {
        List<XmlElement> listed = testset.all("tests/test");
        // Older packages give only the count.
        int count = listed.isEmpty()
                ? files.number("test-count", testset.text("test-count"), ImportLimits.MAX_FILES)
                        .intValue()
                : listed.size();
        if (count == 0) {
            throw files.fault("there is no test", "add one in Polygon, and make the package again");
        }
        String inputs = StringUtils.defaultIfEmpty(testset.text("input-path-pattern"), "tests/%02d");
        String answers = StringUtils.defaultIfEmpty(testset.text("answer-path-pattern"), inputs + ".a");
        List<PolygonTest> tests = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            int index = number - 1;
            UnaryOperator<String> attribute =
                    name -> listed.isEmpty() ? "" : listed.get(index).attribute(name);
            tests.add(new PolygonTest(
                    StringUtils.leftPad("" + number, Math.max(2, ("" + count).length()), '0'),
                    attribute.apply("sample").equals("true"),
                    attribute.apply("group"),
                    points(attribute.apply("points"), files),
                    path(inputs, number, files),
                    path(answers, number, files),
                    new StringTokenizer(
                                    attribute.apply("cmd"),
                                    StringMatcherFactory.INSTANCE.splitMatcher(),
                                    StringMatcherFactory.INSTANCE.doubleQuoteMatcher())
                            .getTokenList(),
                    attribute.apply("from-file")));
        }
        return tests;
    }

    static BigDecimal points(String text, PolygonFiles files) {
        return text.isEmpty()
                ? BigDecimal.ZERO
                : files.number("points", text, MAX_POINTS).stripTrailingZeros();
    }

    static BigDecimal sumOfPoints(List<PolygonTest> tests) {
        return tests.stream().map(PolygonTest::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static String path(String pattern, int number, PolygonFiles files) {
        Matcher format = NUMBER_FORMAT.matcher(pattern);
        if (!format.find()) {
            throw files.fault("the path " + pattern + " has no place for a test's number", "write it as in tests/%02d");
        }
        return format.replaceFirst(String.format(Locale.ROOT, format.group(), number));
    }
}
