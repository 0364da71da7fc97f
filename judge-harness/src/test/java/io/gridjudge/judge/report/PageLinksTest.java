package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Judge;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.engine.check.CaseResults;
import io.gridjudge.judge.result.ProblemResult;
import io.gridjudge.judge.result.Profile;
import io.gridjudge.judge.result.Results;
import io.gridjudge.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Follows the links of a class's pages by keyboard, in each browser, and checks what is then in view. */
class PageLinksTest {
    private static final String IS_IN_VIEW =
            "const box = arguments[0].getBoundingClientRect(); return arguments[0].checkVisibility() && box.top >= 0 && box.top < innerHeight && box.left >= 0 && box.right <= innerWidth";

    private static Path reports;
    private RemoteWebDriver browser;

    @BeforeAll
    static void judgeAClass(@TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder)
                .write("judge.yaml", Workspace.SHELL + "sandbox: off\nlimits: {time_limit: 20}")
                .write("p/submissions/ungraded/ann lee.sh", "read n; [ $n = 13 ] && echo boom >&2 && exit 3; echo no")
                .write("p/submissions/ungraded/bob.sh", "head -n 1")
                .write("p/submissions/ungraded/cy.zip", "x")
                .withCase("data/sample/1", "1\n" + "more\n".repeat(900) + "the end", "1");
        IntStream.rangeClosed(2, 13).forEach(n -> work.withCase("data/secret/%02d".formatted(n), "" + n, "" + n));
        Reports first = new Reports(folder.resolve("first"), FrontEnd.LIBRARY);
        Results results =
                Workspace.call(work.config().failedOutputsDirectory(first.failedOutputsDirectory()), Judge::verify);
        first.write(results);
        reports = Files.move(folder.resolve("first"), folder.resolve("moved #1"));

        ProblemResult one = results.problems().get(0);
        List<ProblemResult> many = IntStream.range(0, 60)
                .mapToObj(n -> new ProblemResult(
                        "p" + n,
                        null,
                        one.limits(),
                        null,
                        false,
                        null,
                        List.of(),
                        one.notJudged(),
                        one.solutions(),
                        one.submissions()))
                .toList();
        new Reports(reports.resolve("large"), FrontEnd.LIBRARY)
                .write(new Results(null, results.meter(), List.of(), many));

        var hot = new Profile.SourceLine(
                "Main.java", 12, "for (int i = 0; i < n; i++) total += (long) values[i] * weights[n - i - 1];");
        new Reports(reports, FrontEnd.LIBRARY)
                .write(new Profile(
                        "p",
                        "<img src=x>",
                        CaseResults.unmeasured("1", Verdict.AC, ""),
                        false,
                        100,
                        0,
                        List.of(),
                        List.of(new Profile.HotLine(hot, 0.7)),
                        List.of(),
                        Map.of(
                                "Main.main:12",
                                70L,
                                "Main.main:20;" + "Main.go:30;java.util.List.forEach;".repeat(500) + "Main.go:31",
                                30L)));
    }

    @AfterEach
    void closeTheBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyLinkLeadsToWhatItNamesAndBack(Browser kind) {
        browser = kind.open();
        open("index.html");
        assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                .contains("15, 18, 22");
        assertThat(followAndReturn("//tr[th='secret/13']/td[1]/a")).contains("RTE on secret/13", "boom");
        assertThat(followAndReturn("//tr[th='secret/12']/td[1]/a")).contains("WA on secret/12", "were not kept");
        assertThat(followAndReturn("//tr[th='bob']/td[2]/a")).contains("ungraded/bob.sh", "13/13");
        assertThat(followAndReturn("//tr[th='cy']/td[2]/a")).contains("Not judged: ungraded/cy.zip", "unpack");
        follow("//tr[th='ann lee']/td[2]/a");
        follow("//p[starts-with(., 'Whole input')]/a");
        assertThat(browser.findElement(By.tagName("body")).getText()).endsWith("more\nthe end");

        open("index.html");
        follow("//th/a[.='ann lee']");
        assertThat(browser.getTitle()).isEqualTo("ann lee");
        assertThat(followAndReturn("//tr[th='sample/1']/td/a")).contains("WA on sample/1", "no");

        open("large/index.html");
        assertThat(browser.findElements(By.cssSelector(".failure"))).isEmpty();
        assertThat(followAndReturn("//tr[th='ann lee']/td[9]/a")).startsWith("p7, ungraded/ann lee.sh: WA on sample/1");

        open("profile.html");
        assertThat(browser.findElements(By.cssSelector("img, script, link"))).isEmpty();
        assertThat(browser.findElements(By.cssSelector(".lines td, .frame .own")))
                .allMatch(this::isInView)
                .extracting(WebElement::getText)
                .containsExactly(
                        "Main.java:12",
                        "for (int i = 0; i < n; i++) total += (long) values[i] * weights[n - i - 1];",
                        "12: main 70.0%",
                        "20: main 30.0%",
                        "31: go 30.0%");
    }

    private void open(String page) {
        browser.get(reports.resolve(page).toUri().toString());
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(Browser.PHONE_WIDTH);
    }

    private boolean isInView(WebElement element) {
        return (Boolean) browser.executeScript(IS_IN_VIEW, element);
    }

    private void follow(String path) {
        follow(browser.findElement(By.xpath(path)));
    }

    private void follow(WebElement link) {
        String address = link.getDomProperty("href");
        link.sendKeys(Keys.ENTER);
        // A key starts the loading of a page, and does not wait for it.
        for (int tries = 0;
                tries < 1000
                        && !(address + "complete")
                                .equals(browser.executeScript("return location.href + document.readyState"));
                tries++) {
            LockSupport.parkNanos(50_000_000);
        }
        assertThat(browser.getCurrentUrl()).isEqualTo(address);
    }

    /** Returns the text that the link has marked. */
    private String followAndReturn(String path) {
        follow(path);
        WebElement marked = browser.findElement(By.cssSelector(".failure:has(> :target), tr:target, p:target"));
        assertThat(marked.getCssValue("outline-style")).isEqualTo("solid");
        assertThat(isInView(marked)).isTrue();
        String text = marked.getText();
        follow(marked.findElement(By.cssSelector(".back")));
        assertThat(browser.findElement(By.cssSelector(":target"))).isEqualTo(browser.findElement(By.xpath(path)));
        return text;
    }
}
