package io.gridjudge.judge.engine.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/**
 * The warm JVM. It runs one main method after another, each with a new class loader, a new thread and new standard streams.
 * It is copied there alone, so it may use nothing but the JDK, and has no nested class.
 */
public final class WarmMain {

    /** How a reply starts: the JVM can go on; it cannot; or the program is past its CPU time. */
    static final int ENDED = 0x57A12300;

    static final int ENDED_UNCLEAN = ENDED + 1;
    static final int OUT_OF_TIME = ENDED + 2;

    private static final int POLL_MILLIS = 10;
    private static final List<Path> FILES =
            List.of(Path.of(".judge-input"), Path.of(".judge-output"), Path.of(".judge-errors"));
    private static final List<FileDescriptor> STANDARD =
            List.of(FileDescriptor.in, FileDescriptor.out, FileDescriptor.err);

    // The run that is under way. The calls that take the place of System.exit find it here.
    private static final AtomicReference<WarmMain> CURRENT = new AtomicReference<>();

    private final List<Thread> hooks = new CopyOnWriteArrayList<>();
    private final CompletableFuture<int[]> exit = new CompletableFuture<>();
    private final List<RandomAccessFile> files = new ArrayList<>();
    private volatile int status;

    private WarmMain() {}

    public static void main(String[] args) throws Exception {
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        List<FileDescriptor> pipes = List.of(new FileDescriptor(), new FileDescriptor());
        number.setInt(pipes.get(0), 0);
        number.setInt(pipes.get(1), 1);
        var requests = new DataInputStream(new BufferedInputStream(new FileInputStream(pipes.get(0))));
        var replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(pipes.get(1))));
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        ThreadGroup threads = new ThreadGroup("main");
        try {
            // Each run has a bound of its own, and the judge ends this by closing the pipe.
            for (int end = ENDED; end == ENDED; ) {
                System.setProperties((Properties) properties.clone());
                Locale.setDefault(locale);
                TimeZone.setDefault(null);
                Thread.setDefaultUncaughtExceptionHandler(null);
                WarmMain run = new WarmMain();
                CURRENT.set(run);
                end = run.answer(requests, replies, number, threads);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private int answer(DataInputStream request, DataOutputStream reply, Field number, ThreadGroup threads)
            throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : readTexts(request)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        String[] command = readTexts(request);
        long cpuNanos = request.readLong();
        long wallNanos = request.readLong();
        int maxBytes = request.readInt();
        openStreams(request.readNBytes(request.readInt()), number);
        long start = System.nanoTime();
        int end;
        try (URLClassLoader loader = new URLClassLoader(classPath.toArray(URL[]::new))) {
            Thread main = new Thread(threads, () -> callMain(loader, command), "main");
            main.setContextClassLoader(loader);
            main.start();
            end = await(threads, cpuNanos, start + wallNanos, maxBytes);
        }
        int[] lengths = exit.getNow(lengths());
        reply.writeInt(end);
        reply.writeInt(status);
        reply.writeLong(System.nanoTime() - start);
        for (int stream = 1; stream <= 2; stream++) {
            try (InputStream printed = Files.newInputStream(FILES.get(stream))) {
                byte[] bytes = printed.readNBytes(Math.min(lengths[stream], maxBytes + 1));
                reply.writeInt(bytes.length);
                reply.write(bytes);
            }
        }
        closeStreams(number);
        reply.flush();
        return end;
    }

    private static String[] readTexts(DataInputStream in) throws IOException {
        String[] texts = new String[in.readInt()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = in.readUTF();
        }
        return texts;
    }

    /** The standard descriptors are pointed at files, so a program that opens them itself gets those too. */
    private void openStreams(byte[] input, Field number) throws IOException, IllegalAccessException {
        Files.write(FILES.get(0), input);
        for (int stream = 0; stream < FILES.size(); stream++) {
            files.add(new RandomAccessFile(FILES.get(stream).toFile(), "rw"));
            FileDescriptor opened = files.get(stream).getFD();
            number.setInt(STANDARD.get(stream), number.getInt(opened));
            forgetStreamsOf(STANDARD.get(stream));
        }
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(new PrintStream(
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
    }

    /** A descriptor keeps every stream that was made on it, and closes only once. */
    private static void forgetStreamsOf(FileDescriptor descriptor) throws IllegalAccessException {
        for (Field field : FileDescriptor.class.getDeclaredFields()) {
            if (List.of("parent", "otherParents", "closed").contains(field.getName())) {
                field.setAccessible(true);
                field.set(descriptor, field.getType() == boolean.class ? (Object) false : null);
            }
        }
    }

    private void closeStreams(Field number) throws IOException, IllegalAccessException {
        for (int stream = 0; stream < FILES.size(); stream++) {
            // If the program has closed it, its number may be another file's by now.
            number.setInt(files.get(stream).getFD(), number.getInt(STANDARD.get(stream)));
            number.setInt(STANDARD.get(stream), -1);
            files.get(stream).close();
        }
        try (Stream<Path> left = Files.walk(Path.of(""))) {
            left.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }

    private static int[] lengths() {
        return FILES.stream()
                .mapToInt(file -> (int) Math.min(file.toFile().length(), Integer.MAX_VALUE))
                .toArray();
    }

    private void callMain(ClassLoader loader, String[] command) {
        try {
            Method main = Class.forName(command[0], false, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(command, 1, command.length));
        } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
            if (!exit.isDone()) {
                status = 1;
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler()
                        .uncaughtException(thread, e instanceof InvocationTargetException ? e.getCause() : e);
            }
        }
    }

    /** Waits as a JVM does: for every thread that is no daemon, or for an exit, and then for the shutdown hooks. */
    private int await(ThreadGroup threads, long cpuNanos, long deadline, int maxBytes) throws InterruptedException {
        Duration cpuAtFirstPoll = null;
        for (int pollsSinceExit = 0; pollsSinceExit < 2; pollsSinceExit += exit.isDone() ? 1 : 0) {
            Thread[] alive = new Thread[threads.activeCount() + 1];
            Optional<Thread> running = Arrays.stream(alive, 0, threads.enumerate(alive))
                    .filter(thread -> !thread.isDaemon())
                    .findFirst();
            if (running.isEmpty()) {
                break;
            }
            running.get().join(POLL_MILLIS);
            if (running.get().isAlive()) {
                Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
                cpuAtFirstPoll = cpuAtFirstPoll == null ? cpu : cpuAtFirstPoll;
                if (cpu.minus(cpuAtFirstPoll).toNanos() > cpuNanos) {
                    return OUT_OF_TIME;
                } else if (System.nanoTime() - deadline > 0) {
                    // Only a fresh process can tell whether it waits for itself or for the machine.
                    Runtime.getRuntime().halt(1);
                } else if (Math.max(lengths()[1], lengths()[2]) > maxBytes) {
                    return ENDED_UNCLEAN;
                }
            }
        }
        runHooks();
        return threads.activeCount() == 0 ? ENDED : ENDED_UNCLEAN;
    }

    private void runHooks() throws InterruptedException {
        while (!hooks.isEmpty()) {
            Thread hook = hooks.remove(0);
            hook.start();
            hook.join();
        }
    }

    /** Takes the place of {@code System.exit}. What the program prints while its stack unwinds is left out. */
    public static void exit(int status) throws InterruptedException {
        Objects.requireNonNull(CURRENT.get()).runHooks();
        halt(Runtime.getRuntime(), status);
    }

    public static void exit(Runtime runtime, int status) throws InterruptedException {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        WarmMain run = Objects.requireNonNull(CURRENT.get());
        run.hooks.clear();
        if (run.exit.complete(lengths())) {
            run.status = status & 0xFF;
        }
        throw new LinkageError("the program has exited");
    }

    public static void addShutdownHook(Runtime runtime, Thread hook) {
        Objects.requireNonNull(CURRENT.get()).hooks.add(hook);
    }
}
