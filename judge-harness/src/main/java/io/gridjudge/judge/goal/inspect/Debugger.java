package io.gridjudge.judge.goal.inspect;

import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.Option;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.goal.OneSolution;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;

/** Has a JVM wait for a debugger, which only this machine can attach. */
record Debugger(int port) {
    private static final String LOOPBACK = "127.0.0.1";

    /** The port is tried first, since a JVM that finds it taken would get RTE. */
    static Debugger of(OneSolution chosen, int port) {
        chosen.requireJava("debugged", "start that language's debugger on a case's .in file");
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getAllByName(LOOPBACK)[0])) {
            return new Debugger(probe.getLocalPort());
        } catch (IOException e) {
            throw new JudgeException(
                    Option.DEBUG,
                    "port " + port + " cannot be used (" + e.getMessage() + ")",
                    "give another, or 0 for any free one");
        }
    }

    /** The agent's own notice would land in the output that is checked. */
    List<String> jvmOptions() {
        return List.of(
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=" + LOOPBACK + ":" + port);
    }

    /** Connecting to find out would be taken for the debugger. */
    boolean isListening() {
        return Procfs.mayListenOn(port);
    }

    /** It starts with the agent's usual words, which IDEs turn into a link. */
    List<String> invitation() {
        return List.of(
                "Listening for transport dt_socket at address: " + port,
                "Attach a debugger to " + LOOPBACK + ":" + port + ". There is no time limit");
    }
}
