package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Goal;
import io.gridjudge.judge.JudgeListener;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Selection;
import io.gridjudge.judge.StressRequest;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.report.json.ComparisonFile;
import io.gridjudge.judge.result.Audit;
import io.gridjudge.judge.result.AuditedProblem;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.StressResult;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Opens the report in headless Chromium, as a phone in dark mode. */
class HtmlReportTest {
    private static final String NOISE = "</script></pre><img src=x onerror=alert(1)>";
    private static Path largeReport;

    private static RemoteWebDriver browser;

    @BeforeAll
    static void openAReportOfAThousandCases(@TempDir Path folder) throws IOException {
        browser = Browser.CHROMIUM.open();
        largeReport = folder.resolve("reports/index.html");
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write(
                        "p/<b>" + "long".repeat(30) + ".sh",
                        "read n; [ $n = in ] && printf 'ok " + NOISE + "\\0\\33\\377' || echo $n");
        IntStream.range(2, 1001).forEach(n -> work.withCase("data/" + n, "" + n, n == 500 ? "5000" : "" + n));
        Reports reports = new Reports(folder.resolve("reports"), FrontEnd.LIBRARY);
        reports.write(ComparisonFile.read(ReportsTest.COMPARISON_1));
        reports.write(work.judge());
    }

    @BeforeEach
    void openIt() {
        browser.get(largeReport.toUri().toString());
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }

    @Test
    void namesAndOutputStayTextAndNothingIsLoaded() {
        assertThat(browser.findElements(By.cssSelector("script, img, link, .solutions b")))
                .isEmpty();
        assertThat(texts(".panes code")).contains("ok " + NOISE + "\\x00\\x1B\\xFF");
        assertThat(texts(".ranks th, .ranks td")).contains("=1+1|</script><img src=x>");
    }

    @Test
    void theGridHasEveryCaseAndLeadsToTheMarkedDifference() {
        assertThat(browser.findElements(By.cssSelector(".grid td"))).hasSize(1000);
        WebElement link = browser.findElements(By.cssSelector(".grid td.bad a")).get(1);
        browser.executeScript("arguments[0].click()", link);
        assertThat(texts(":target mark")).containsExactly("5000", "500");
        assertThat(browser.findElement(By.cssSelector(":target mark")).isDisplayed())
                .isTrue();
    }

    @Test
    void anAuditShowsEachGapWithItsInputAsText(@TempDir Path folder) throws IOException {
        var gap = new AuditedProblem.Gap(
                "A.java", "A.java", 7, NOISE, "< became <=", Verdict.WA, "audit/p/1.in", "1\n" + NOISE);
        var problem = new AuditedProblem(
                "p", null, 3, 1, 1, 0, 9, List.of(gap), List.of(), List.of(), null, List.of(), List.of());
        new Reports(folder, FrontEnd.LIBRARY).write(new Audit(1, List.of(problem)));

        browser.get(folder.resolve("index.html").toUri().toString());

        assertThat(texts(".gaps tbody th, .gaps td"))
                .containsExactly("A.java:7", "< became <=", "WA", NOISE, "audit/p/1.in");
        assertThat(texts(".failure pre")).singleElement().asString().endsWith("Input:\n  1\n  " + NOISE);
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo((long) Browser.PHONE_WIDTH);
    }

    @Test
    void itFitsAPhoneAndFollowsDarkMode() {
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo((long) Browser.PHONE_WIDTH);
        assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                .matches("rgba?\\([0-3]?\\d, [0-3]?\\d, [0-3]?\\d(, 1)?\\)");
    }

    @Test
    void chartsHaveUnitsAndTellSolutionsApartByShape() {
        assertThat(texts(".ratios text")).contains("1x", "5x");
        assertThat(texts(".plot text")).contains("100 ms", "1 s", "1 B");
        assertThat(browser.findElements(By.cssSelector(".plot use")))
                .extracting(mark -> mark.getDomAttribute("href"))
                .containsExactly("#shape0", "#shape0", "#shape1", "#shape1");
    }

    private static void open(Workspace work, Results results) throws IOException {
        new Reports(work.root(), FrontEnd.LIBRARY).write(results);
        browser.get(work.root().resolve("index.html").toUri().toString());
    }

    /** Clicks each failure of the matrix, and returns the text that it then shows. */
    private static List<String> followFailures() {
        List<String> shown = new ArrayList<>();
        for (WebElement link :
                browser.findElements(By.cssSelector(":is(.matrix, .gradebook) td :is(a.bad, a.expected)"))) {
            browser.executeScript("arguments[0].click()", link);
            shown.add(browser.findElement(
                            By.cssSelector(".failure:has(> :target) > summary, :target > .failure > summary"))
                    .getText());
        }
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo((long) Browser.PHONE_WIDTH);
        return shown;
    }

    @Test
    void aClassOpensWithStudentsByProblemsAndEachFailureLeadsToItsReason(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder).write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}");
        for (String problem : List.of("p", "q")) {
            work.write(problem + "/1.in", "\n").write(problem + "/1.ans", "a\nb\nc\n");
            IntStream.range(0, 6)
                    .forEach(n -> work.write(problem + "/submissions/ungraded/s" + n + ".sh", "printf 'a\\nb\\nc\\n'"));
        }
        work.write("q/submissions/ungraded/s2.sh", "printf 'a\\n<i>\\nc\\n'; echo '<why>' >&2")
                .write("p/submissions/ungraded/s6.c", "oops");

        open(work, work.judge());

        assertThat(texts(".gradebook th"))
                .startsWith("Student", "Solved of 2", "p", "q", "s0")
                .hasSize(11);
        assertThat(followFailures())
                .satisfiesExactly(
                        text -> assertThat(text).startsWith("q, ungraded/s2.sh: WA on 1: line 2"),
                        text -> assertThat(text).startsWith("p, ungraded/s6.c: compile error"));
        assertThat(texts(".diff .differs td")).containsExactly("2", "b", "2", "<i>");
        assertThat(texts(".panes code")).contains("<why>");
        List<WebElement> sides = browser.findElements(By.cssSelector(".diff .differs code"));
        assertThat(sides.get(0).getRect().y).isEqualTo(sides.get(1).getRect().y);

        Workspace many = new Workspace(folder.resolve("one"))
                .withLimits("time_limit: 20")
                .withCase("2", "", "ok");
        IntStream.range(0, 11).forEach(n -> many.write("p/s" + n + ".sh", n == 7 ? "exit 3" : "echo ok"));
        open(many, many.judge());
        assertThat(texts(".matrix thead th")).containsExactly("Solution", "Verdict", "1", "2");
        assertThat(followFailures())
                .containsExactly(
                        "p, s7.sh: RTE on 1: exit status 3",
                        "p, s7.sh: RTE on 1: exit status 3",
                        "p, s7.sh: RTE on 2: exit status 3");
    }

    @Test
    void aRepositoryOpensWithItsFailingProblemsFirst(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "limits: {time_limit: 20}")
                .write("broken/1.in", "");
        IntStream.range(0, 7)
                .forEach(n -> work.write(n + "/1.in", "\n")
                        .write(n + "/1.ans", "ok\n")
                        .write(n + "/a" + n + ".sh", n == 5 ? "exit 3" : "echo ok"));

        open(work, work.judge());

        assertThat(texts(".matrix tbody th")).startsWith("5", "broken", "0").hasSize(8);
        assertThat(followFailures())
                .satisfiesExactly(
                        text -> assertThat(text).isEqualTo("5, a5.sh: RTE on 1: exit status 3"),
                        text -> assertThat(text).contains("has no answer"));
    }

    @Test
    void aCounterexampleIsShownWithBothOutputs(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write("p/input.spec", "tag: \"<b>\", n: 1..9")
                .write("p/submissions/accepted/a.sh", "cat")
                .write("p/b.sh", "tr 7 x");
        StressResult result = work.call(judge -> judge.stress(
                new Selection(),
                new StressRequest(folder.resolve("found")).timeBudget(Duration.ofHours(1)),
                JudgeListener.NONE));
        new Reports(folder.resolve("found"), FrontEnd.LIBRARY).write(result);

        // Another goal makes the page anew, from the stored file.
        new Reports(folder.resolve("found"), FrontEnd.LIBRARY).clear(Goal.VERIFY);
        browser.get(folder.resolve("found/index.html").toUri().toString());

        assertThat(texts("h1")).containsExactly("Stress test failed");
        assertThat(texts(".panes code")).containsExactly("<b> 7\n", "<b> 7\n", "<b> x\n");
    }
}
