package io.gridjudge.judge.engine.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls one method with the JSON on standard input, and prints its result as JSON. What the method prints goes to standard error. */
public final class MethodDriver {
    /** With this status, the last line of standard error starts with {@link #MISFIT}. The driver for Python does the same. */
    public static final int MISFIT_STATUS = 120;

    public static final String MISFIT = "the input does not fit ";

    /** In the working directory. It holds the nanoseconds inside the call. */
    public static final String TIME_FILE = ".judge-call";

    public static final List<String> CLASSES =
            List.of("MethodDriver", "ValueReader", "JsonCursor", "Misfit", "ValueWriter", "Nodes");

    private MethodDriver() {}

    /** Takes the class, and the method's name and descriptor. */
    public static void main(String[] args) throws Throwable {
        PrintStream results = System.out;
        System.setOut(System.err);
        Class<?> type = Class.forName(args[0], false, MethodDriver.class.getClassLoader());
        Method method = find(type, args[1], args[2]);
        method.setAccessible(true);
        @Nullable Object[] arguments = readArguments(method);
        try {
            Object target = Modifier.isStatic(method.getModifiers()) ? null : Nodes.create(type);
            Class.forName(args[0], true, type.getClassLoader());
            long start = System.nanoTime();
            Object result = method.invoke(target, arguments);
            long nanos = System.nanoTime() - start;
            boolean isInPlace = method.getReturnType() == void.class && arguments.length > 0;
            String json = isInPlace
                    ? ValueWriter.toJson(arguments[0], method.getGenericParameterTypes()[0])
                    : ValueWriter.toJson(result, method.getGenericReturnType());
            results.write(json.getBytes(UTF_8));
            results.println();
            results.flush();
            try (OutputStream time = new FileOutputStream(TIME_FILE)) {
                time.write(Long.toString(nanos).getBytes(UTF_8));
            }
        } catch (InvocationTargetException e) {
            throw withoutDriver(Objects.requireNonNull(e.getCause()));
        }
    }

    private static Method find(Class<?> type, String name, String descriptor) throws NoSuchMethodException {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        methods.addAll(List.of(type.getMethods()));
        for (Method method : methods) {
            if (method.getName().equals(name)
                    && MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                            .toMethodDescriptorString()
                            .equals(descriptor)) {
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static @Nullable Object[] readArguments(Method method) throws IOException, ReflectiveOperationException {
        String input = new String(System.in.readAllBytes(), UTF_8);
        try {
            return new ValueReader(input).arguments(method.getParameters());
        } catch (Misfit misfit) {
            boolean listsCalls = input.replaceAll("\\s", "")
                    .matches("(?s)(Input:?)?\\[\"[A-Z]\\w*\",[^\\]]*\"" + method.getName() + "\"[^\\]]*],?\\[\\[.*");
            System.err.println("\n" + MISFIT + method.getName() + ": "
                    + (listsCalls
                            ? "it lists several calls, as a design problem does; write one method that makes them"
                            : misfit.getMessage()));
            System.exit(MISFIT_STATUS);
            throw misfit;
        }
    }

    private static Throwable withoutDriver(Throwable failure) {
        StackTraceElement[] frames = failure.getStackTrace();
        int own = 0;
        while (own < frames.length && !frames[own].getClassName().startsWith("jdk.internal.reflect.")) {
            own++;
        }
        failure.setStackTrace(Arrays.copyOf(frames, own));
        return failure;
    }
}
