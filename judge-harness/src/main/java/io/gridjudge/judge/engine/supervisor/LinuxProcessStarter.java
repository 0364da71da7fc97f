package io.gridjudge.judge.engine.supervisor;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import io.gridjudge.judge.engine.process.Machine;
import io.gridjudge.judge.engine.process.Machine.Resource;
import io.gridjudge.judge.engine.process.ProcessSpec;
import io.gridjudge.judge.engine.process.Procfs;
import io.gridjudge.judge.engine.process.SupervisorProtocol.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts programs so that the kernel's figures are theirs alone, and under the kernel's own limits. */
final class LinuxProcessStarter implements ProcessTree.Starter {
    private final Machine machine;
    private final Map<Resource, Integer> numbers = new EnumMap<>(Resource.class);
    private final Memory attributes = new Memory(Libc.STRUCT_BYTES);
    private @Nullable ForkServer server;

    LinuxProcessStarter(Machine machine) throws IOException {
        this.machine = machine;
        // In the judge's process group, a signal to the group would end this process and leave the program running.
        Libc.setsid();
        if (Libc.prctl(Libc.PR_SET_CHILD_SUBREAPER, new NativeLong(1)) != 0) {
            throw Libc.failure("prctl", Native.getLastError());
        }
        for (int descriptor : Procfs.numberedEntries(Path.of("/proc/self/fd"))) {
            Libc.fcntl(descriptor, Libc.F_SETFD, Libc.FD_CLOEXEC);
        }
        for (Resource resource : Resource.values()) {
            numbers.put(resource, resource.number());
            if (resource != Resource.STACK && resource != Resource.CORE) {
                limit(Procfs.SELF, resource, Long.MAX_VALUE, Long.MAX_VALUE);
            }
        }
        // At 0 a dump is still piped to a handler, which can take seconds. At 1 byte it is not; see do_coredump in
        // Linux.
        limit(Procfs.SELF, Resource.CORE, 1, 1);
        Libc.posix_spawnattr_init(attributes);
        try (Memory signals = new Memory(Libc.STRUCT_BYTES)) {
            signals.clear();
            Libc.posix_spawnattr_setsigmask(attributes, signals);
            Libc.sigfillset(signals);
            Libc.posix_spawnattr_setsigdefault(attributes, signals);
        }
        int error = Libc.posix_spawnattr_setflags(attributes, (short)
                (Libc.POSIX_SPAWN_SETSID | Libc.POSIX_SPAWN_SETSIGDEF | Libc.POSIX_SPAWN_SETSIGMASK));
        if (error != 0) {
            throw Libc.failure("asking for a new session", error);
        }
    }

    @Override
    public void prepare() {
        if (server != null) {
            server.forkAhead();
        }
    }

    @Override
    public ProcessTree start(Run run, CapturedOutput output) throws IOException {
        int pid = server == null ? 0 : server.takeFork();
        if (server == null || pid == 0) {
            Optional.ofNullable(server).ifPresent(ForkServer::close);
            server = null;
            server = new ForkServer(attributes);
            pid = server.takeFork();
        }
        if (pid == 0) {
            throw new IOException("the system lets /bin/sh start no process");
        }
        ProcessSpec.Caps caps = run.spec().caps();
        // This one holds even if the supervisor is killed.
        long seconds = caps.cpuTime().toSeconds() + 5;
        limit(pid, Resource.CPU_TIME, seconds, seconds);
        long fileBytes = machine.maxFileBytes(caps.outputBytes());
        limit(pid, Resource.FILE_SIZE, fileBytes, fileBytes);
        // A program may raise it, as it could in a shell. The memory limit still binds.
        limit(pid, Resource.STACK, machine.stackBytes(caps.memoryKiB()), Long.MAX_VALUE);
        ProcessTree tree = new LinuxProcessTree(server, pid, run.spec(), output);
        server.becomeProgram(run);
        return tree;
    }

    /** Neither goes beyond the inherited hard limit. */
    private void limit(int pid, Resource resource, long soft, long hard) throws IOException {
        long most = machine.limit(resource);
        long[] values = {orInfinity(Math.min(soft, most)), orInfinity(Math.min(hard, most))};
        if (Libc.prlimit64(pid, Objects.requireNonNull(numbers.get(resource)), values, null) != 0) {
            throw Libc.failure("setting the limit " + resource, Native.getLastError());
        }
    }

    private static long orInfinity(long limit) {
        return limit == Long.MAX_VALUE ? Libc.RLIM_INFINITY : limit;
    }

    @Override
    public void close() {
        if (server != null) {
            server.end();
        }
    }
}
