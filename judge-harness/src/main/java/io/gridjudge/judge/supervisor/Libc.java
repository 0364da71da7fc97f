package io.gridjudge.judge.supervisor;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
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
    static final int AF_UNIX = 1;
    static final int SOCK_STREAM = 1;
    static final int SOCK_CLOEXEC = 0x80000;
    static final short POSIX_SPAWN_SETSID = 0x80;
    static final short POSIX_SPAWN_SETSIGDEF = 4;
    static final short POSIX_SPAWN_SETSIGMASK = 8;
    static final int STRUCT_BYTES = 1024; // More than any C library needs for the opaque structures passed here.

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

    static native int setsid();

    static native int getpagesize();

    static native int prctl(int option, NativeLong value);

    static native int fcntl(int descriptor, int command, int value);

    static native int socketpair(int domain, int type, int protocol, int[] descriptors);

    static native NativeLong write(int descriptor, byte[] buffer, NativeLong count);

    static native NativeLong read(int descriptor, byte[] buffer, NativeLong count);

    static native int close(int descriptor);

    static native int kill(int pid, int signal);

    static native int wait4(int pid, int[] status, int options, @Nullable Pointer usage);

    static native int waitid(int type, int id, Pointer info, int options);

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
