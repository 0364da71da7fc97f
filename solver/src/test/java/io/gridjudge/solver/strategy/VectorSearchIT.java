package io.gridjudge.solver.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.gridjudge.solver.JavaProcess;
import io.gridjudge.solver.VectorJdk;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the property tests of the strategies again, on the packaged jar, where Lanes has vectors. */
class VectorSearchIT {
    @Test
    void thePropertiesHoldAtEachWidth(@TempDir Path folder) throws Exception {
        // Without that JDK, this skips the test.
        VectorJdk.home();
        IntStream.of(256, 512)
                .parallel()
                .forEach(bits -> assertDoesNotThrow(
                        () -> runProperties(bits, Files.createDirectory(folder.resolve("" + bits)))));
    }

    private static void runProperties(int bits, Path folder) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                VectorJdk.home().resolve("bin/java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-XX:+UseSerialGC",
                VectorJdk.bits() == 512 ? "-XX:UseAVX=3" : "-Xmixed",
                "-Dgridjudge.test.lanes=" + bits / Integer.SIZE,
                "-Djqwik.database=",
                "-Djqwik.reporting.onlyFailures=true",
                "-cp",
                "target/solver-cli.jar" + File.pathSeparator + System.getProperty("java.class.path"),
                VectorSearchIT.class.getName());
        JavaProcess run = JavaProcess.run(folder, "", java);
        assertThat(run.out())
                .as(run.err())
                .containsPattern("Lanes, in " + bits + "-bit vectors: [1-9]\\d+ passed, 0 failed");
    }

    public static void main(String[] args) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(
                                        selectClass(StrategiesAgreeTest.class), selectClass(ManyBoardsAgreeTest.class))
                                .build(),
                        listener);
        listener.getSummary().printFailuresTo(new PrintWriter(System.err, true), 10);
        System.out.println(
                VectorSupport.description() + ": " + listener.getSummary().getTestsSucceededCount() + " passed, "
                        + listener.getSummary().getTotalFailureCount() + " failed");
    }
}
