package io.gridjudge.judge.process;

import com.sun.jna.Native;
import com.sun.jna.platform.FileUtils;
import io.gridjudge.judge.Meter;
import io.gridjudge.judge.supervisor.SupervisorMain;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import oshi.SystemInfo;

/**
 * Runs one command at a time through a small JVM of its own, started when first needed. Apart from Maven, that JVM can
 * adopt whatever a program leaves behind, and outlives Maven just long enough to end it. For one thread at a time, apart from {@link #stop}.
 */
public final class Supervisor implements AutoCloseable {
    private final Meter meter;
    private final Path log;
    private volatile @Nullable Connection connection;

    private record Connection(Process process, DataOutputStream requests, DataInputStream replies) {}

    /** The supervisor's own errors go to the log. */
    public Supervisor(Meter meter, Path log) {
        this.meter = meter;
        this.log = log;
    }

    /** An exception means that the judge could not run the command, which is never the program's fault. */
    public Measurement run(ProcessSpec spec) throws IOException {
        Connection open = connection;
        if (open == null) {
            open = connect();
            connection = open;
        }
        try {
            synchronized (this) {
                SupervisorProtocol.writeSpec(open.requests(), spec);
            }
            return SupervisorProtocol.readMeasurement(open.replies());
        } catch (IOException e) {
            // The next run gets a new supervisor, whatever state this one is in.
            close();
            throw open.process().exitValue() == 0 ? e : died(open.process(), e);
        }
    }

    /** Kills what runs at this moment, if anything does. */
    synchronized void stop() {
        Connection open = connection;
        try {
            if (open != null) {
                SupervisorProtocol.writeStop(open.requests());
            }
        } catch (IOException alreadyGone) {
            // The run that waits for it reports that.
        }
    }

    private IOException died(Process process, IOException cause) throws IOException {
        String said = Files.readString(log, StandardCharsets.ISO_8859_1)
                .lines()
                .findFirst()
                .orElse("");
        return new IOException(
                "the judge's supervisor process ended with status " + process.exitValue()
                        + (said.isEmpty() ? "" : " (" + said + ")")
                        + (meter == Meter.KERNEL ? "; if it cannot start here, try -Djudge.meter=portable" : ""),
                cause);
    }

    private Connection connect() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        // Standard output carries the replies.
                        "-XX:+DisplayVMOutputToStderr",
                        "-Xlog:disable",
                        "-Xmx64m",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        classPath(),
                        SupervisorMain.class.getName(),
                        meter.name())
                .redirectError(log.toFile());
        builder.environment().keySet().removeAll(Environments.JVM_OPTIONS);
        if (Environments.handsOnAsciiOnly()) {
            builder.environment().put("LC_ALL", Environments.UTF8_LOCALE);
        }
        Process process = builder.start();
        return new Connection(
                process,
                new DataOutputStream(new BufferedOutputStream(process.getOutputStream())),
                new DataInputStream(new BufferedInputStream(process.getInputStream())));
    }

    private String classPath() throws IOException {
        List<Class<?>> needed = meter == Meter.KERNEL
                ? List.of(SupervisorMain.class, Native.class)
                : List.of(SupervisorMain.class, Native.class, FileUtils.class, SystemInfo.class, Logger.class);
        List<String> entries = new ArrayList<>();
        for (Class<?> type : needed) {
            try {
                entries.add(Path.of(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString());
            } catch (URISyntaxException e) {
                throw new IOException("cannot find the jar of " + type.getName(), e);
            }
        }
        return String.join(File.pathSeparator, entries);
    }

    /** Closing its input tells the supervisor to end what it runs, and then itself. */
    @Override
    public void close() {
        Connection open = connection;
        if (open == null) {
            return;
        }
        Process process = open.process();
        connection = null;
        try {
            process.getOutputStream().close();
            process.waitFor(15, TimeUnit.SECONDS);
        } catch (IOException alreadyGone) {
            // Nothing is left to tell.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.destroyForcibly().onExit().join();
    }
}
