package io.gridjudge.judge.report;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser, as a phone in dark mode. A test is skipped if it or its driver is not on the PATH. */
enum Browser {
    CHROMIUM,
    FIREFOX;

    static final int PHONE_WIDTH = 360;

    RemoteWebDriver open() {
        return this == CHROMIUM ? chromium() : firefox();
    }

    private static RemoteWebDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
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
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        return browser;
    }

    private static RemoteWebDriver firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("-headless")
                .addPreference("layout.css.prefers-color-scheme.content-override", 0)
                // So that it asks no server for its settings or updates.
                .addPreference("network.dns.disabled", true)
                .enableBiDi();
        FirefoxDriver browser = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
        new BrowsingContext(browser, browser.getWindowHandle()).setViewport(PHONE_WIDTH, 740);
        return browser;
    }

    private static File onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseGet(() -> abort("needs " + name + " on the PATH"));
    }
}
