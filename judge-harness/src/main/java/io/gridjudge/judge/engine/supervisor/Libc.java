package io.gridjudge.judge.engine.supervisor;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The Linux calls that the JDK lacks, under their C names. */
@SuppressWarnings("checkstyle:MethodName")
final class Libc {
    static final int SIGKILL = 9;
    static final int EINTR = 4;
    static final int WNOHANG = 1;
    static final int WEXITED = 4;
    static final int WNOWAIT = 0x1000000;
    static final int WALL = 0x40000000; // Waits for children of every kind, however they were cloned.
    static final int P_PID = 1;
    static final int PR_SET_CHILD_SUBREAPER = 36;
    static final int F_SETFD = 2;
    static final int FD_CLOEXEC = 1;
    static final int F_DUPFD_CLOEXEC = 1030;
    static final int F_SETPIPE_SZ = 1031;
    static final int MFD_CLOEXEC = 1;
    static final int O_WRONLY = 1;
    static final int O_CLOEXEC = 0x80000;
    static final short POLLIN = 1;
    static final int POLLFD_BYTES = 8;
    static final long RLIM_INFINITY = -1;
    static final long SYS_PIDFD_OPEN = 434;
    static final short POSIX_SPAWN_SETSID = 0x80;
    static final short POSIX_SPAWN_SETSIGDEF = 4;
    static final short POSIX_SPAWN_SETSIGMASK = 8;
    static final int STRUCT_BYTES = 1024; // More than any C library needs for the opaque structures passed here.

    static final int RUNNING = -1;
    static final int NO_CHILD = -2;
    // Paths have to be spelt as the JDK does.
    static final Charset FILE_NAME_ENCODING = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    static {
        Native.register(Libc.class, Platform.C_LIBRARY_NAME);
    }

    /** Repeats a call for as long as a signal interrupts it. */
    static int retried(IntSupplier call) {
        int result;
        do {
            result = call.getAsInt();
        } while (result < 0 && Native.getLastError() == EINTR);
        return result;
    }

    static IOException failure(String what, int error) {
        return new IOException(what + " failed: " + strerror(error));
    }

    /**
     * Returns a child's exit status or the signal that has ended it, or else {@link #RUNNING} or {@link #NO_CHILD}. It leaves
     * the child to be waited for again, so that its id stays reserved.
     */
    static int exitOf(int child, int options) {
        // A siginfo_t starts with the signal. The status follows three ints, the alignment of a pointer, and two ids.
        int[] info = new int[32];
        if (retried(() -> waitid(P_PID, child, info, WEXITED | WNOWAIT | options)) < 0) {
            return NO_CHILD;
        }
        return info[0] == 0 ? RUNNING : info[Native.POINTER_SIZE == 8 ? 6 : 5];
    }

    static int reap(int which, int[] status, int options, @Nullable Pointer usage) {
        return retried(() -> wait4(which, status, options | WALL, usage));
    }

    /** Returns a descriptor that becomes readable when the process ends, or -1. */
    static int openPidDescriptor(int pid) {
        return syscall(new NativeLong(SYS_PIDFD_OPEN), pid, 0);
    }

    /** Returns the CPU time of a process's own threads, or 0 if it is gone. */
    static long cpuNanos(int pid) {
        int[] clock = new int[1];
        try (Memory time = new Memory(2L * NativeLong.SIZE)) {
            boolean isKnown = clock_getcpuclockid(pid, clock) == 0 && clock_gettime(clock[0], time) == 0;
            return isKnown ? 1_000_000_000 * field(time, 0) + field(time, 1) : 0;
        }
    }

    /** Reads a structure whose fields are all of C's type long. */
    static long field(Memory struct, int index) {
        return struct.getNativeLong((long) index * NativeLong.SIZE).longValue();
    }

    static int read(int descriptor, Memory buffer) {
        return retried(() -> read(descriptor, buffer, (int) buffer.size()));
    }

    /** Reads into the rest of an array. */
    static int read(int descriptor, byte[] bytes, int offset) {
        byte[] rest = new byte[bytes.length - offset];
        int count = retried(() -> read(descriptor, rest, new NativeLong(rest.length)));
        System.arraycopy(rest, 0, bytes, offset, Math.max(count, 0));
        return count;
    }

    /** Gives up if the reader has gone. */
    static void writeFully(int descriptor, byte[] bytes) {
        for (int done = 0, count = 0; done < bytes.length && count >= 0; done += count) {
            byte[] rest = Arrays.copyOfRange(bytes, done, bytes.length);
            count = retried(() -> write(descriptor, rest, rest.length));
        }
    }

    static native int setsid();

    static native int getpagesize();

    static native int prctl(int option, NativeLong value);

    static native int fcntl(int descriptor, int command, int value);

    static native int prlimit64(int pid, int resource, long[] softAndHard, @Nullable Pointer old);

    static native int open(String path, int flags);

    static native int memfd_create(String name, int flags);

    static native int ftruncate64(int descriptor, long length);

    static native int pwrite64(int descriptor, byte[] bytes, int count, long offset);

    private static native int read(int descriptor, byte[] buffer, NativeLong count);

    static native int pipe2(int[] descriptors, int flags);

    static native int poll(Pointer descriptors, int count, int millis);

    private static native int write(int descriptor, byte[] buffer, int count);

    private static native int read(int descriptor, Pointer buffer, int count);

    private static native int syscall(NativeLong number, int first, int second);

    private static native int clock_getcpuclockid(int pid, int[] clock);

    private static native int clock_gettime(int clock, Pointer time);

    static native int close(int descriptor);

    static native int kill(int pid, int signal);

    private static native int wait4(int pid, int[] status, int options, @Nullable Pointer usage);

    private static native int waitid(int type, int id, int[] info, int options);

    static native String strerror(int error);

    static native int sigfillset(Pointer set);

    static native int posix_spawnattr_init(Pointer attributes);

    static native int posix_spawnattr_setflags(Pointer attributes, short flags);

    static native int posix_spawnattr_setsigmask(Pointer attributes, Pointer set);

    static native int posix_spawnattr_setsigdefault(Pointer attributes, Pointer set);

    static native int posix_spawn_file_actions_init(Pointer actions);

    static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

    static native int posix_spawn_file_actions_destroy(Pointer actions);

    static native int posix_spawn(
            int[] pid, String file, Pointer actions, Pointer attributes, Pointer arguments, Pointer environment);
}
