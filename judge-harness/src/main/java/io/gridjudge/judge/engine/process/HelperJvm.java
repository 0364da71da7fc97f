package io.gridjudge.judge.engine.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridjudge.judge.JudgeException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** A JVM that the judge has started to work for it. It ends when its input closes, so also when the judge is killed. */
final class HelperJvm {
    // Standard output carries the replies, so the JVM's own messages have to stay out of it.
    private static final String FLAGS =
            "-XX:+DisplayVMOutputToStderr -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1";

    private final BiFunction<String, String, JudgeException> fault;
    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;
    private volatile boolean exiting;

    /** The function words a failure of this JVM, from its cause and the remedy, if one is known. */
    HelperJvm(List<String> arguments, BiFunction<String, String, JudgeException> fault) throws IOException {
        this.fault = fault;
        ProcessBuilder builder = new ProcessBuilder("" + Path.of(System.getProperty("java.home"), "bin", "java"));
        builder.command().addAll(List.of(FLAGS.split(" ")));
        builder.command().addAll(arguments);
        builder.environment().keySet().removeAll(Environments.JVM_OPTIONS);
        // Without a locale, a JVM garbles every other letter in the file names and arguments that it hands on.
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        if (encoding.equals(US_ASCII.name()) || US_ASCII.aliases().contains(encoding)) {
            builder.environment().put("LC_ALL", Environments.UTF8_LOCALE);
        }
        process = builder.start();
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
    }

    synchronized void send(List<?> request) {
        try {
            SupervisorProtocol.write(requests, request);
        } catch (IOException alreadyGone) {
            // The wait for its reply reports that.
        }
    }

    /** After a failure the JVM is gone, whatever state it was in. */
    List<String> receive() throws IOException {
        try {
            List<String> reply = SupervisorProtocol.read(replies);
            if (reply.get(0).isEmpty()) {
                return reply.subList(1, reply.size());
            }
            close();
            throw fault.apply(reply.get(0), reply.size() > 1 ? reply.get(1) : "");
        } catch (EOFException e) {
            close();

            // The loader's warnings say nothing about the end.
            Stream<String> lines =
                    IOUtils.toString(process.getErrorStream(), UTF_8).lines();
            String said = lines.filter(line -> !line.startsWith("ERROR: ld.so"))
                    .findFirst()
                    .orElse("");
            String end = "the judge's helper process ended with status " + process.exitValue();
            throw fault.apply(said.isEmpty() ? end : end + " (" + said + ")", "");
        }
    }

    int pid() {
        return (int) process.pid();
    }

    boolean isUsable() {
        return !exiting && process.isAlive();
    }

    /** Closing its input tells the JVM to end what it runs, and then itself. */
    synchronized void askToExit() {
        exiting = true;
        IOUtils.closeQuietly(requests);
    }

    void close() {
        askToExit();
        process.onExit().completeOnTimeout(process, 15, TimeUnit.SECONDS).join();
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }
}
