package io.gridjudge.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.Reports;
import io.gridjudge.judge.Workspace;
import io.gridjudge.judge.result.Comparison;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Opens the report in headless Chromium, as a phone in dark mode. */
class HtmlReportTest {
    private static final String NOISE = "</script></pre><img src=x onerror=alert(1)>";
    private static final int PHONE_WIDTH = 360;

    private static ChromeDriver browser;

    @BeforeAll
    static void openAReportOfAThousandCases(@TempDir Path folder) throws IOException {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            return;
        }

        Workspace work = new Workspace(folder)
                .withLimits("time_limit: 20")
                .write(
                        "p/<b>" + "long".repeat(30) + ".sh",
                        "read n; [ $n = in ] && printf 'ok " + NOISE + "\\0\\33\\377' || echo $n");
        IntStream.range(2, 1001).forEach(n -> work.withCase("data/" + n, "" + n, n == 500 ? "5000" : "" + n));
        Reports reports = new Reports(folder.resolve("reports"), FrontEnd.LIBRARY);
        reports.write(JsonReport.read(ReportsTest.COMPARISON_1, Comparison.class));
        reports.write(work.judge());

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync")
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of("deviceMetrics", Map.of("width", PHONE_WIDTH, "height", 740, "pixelRatio", 1)));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        browser.get(folder.resolve("reports/index.html").toUri().toString());
    }

    @BeforeEach
    void skipWithoutABrowser() {
        assumeTrue(browser != null, "needs chromium and chromedriver on the PATH");
    }

    private static Optional<File> onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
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
        assertThat(texts(".ranks td")).contains("=1+1|</script><img src=x>");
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
    void itFitsAPhoneAndFollowsDarkMode() {
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo((long) PHONE_WIDTH);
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
}
