package io.gridjudge.judge.supervisor;

import io.gridjudge.judge.process.SupervisorProtocol;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Answers the judge's requests one at a time, and exits when its input closes. */
final class RequestLoop {
    // javac recurses once for each term of an expression, and generated sources have thousands.
    private static final long STACK_BYTES = 64 << 20;

    interface Handler {
        /** {@code stop} completes if the judge wants the work ended early. */
        List<?> answer(List<String> request, CompletableFuture<?> stop) throws IOException, InterruptedException;
    }

    static void run(Handler handler) {
        DataInputStream requests = new DataInputStream(System.in);
        var replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        // The work has its own thread, so that this one keeps reading, and sees the input close meanwhile.
        Executor worker = Executors.newSingleThreadExecutor(work -> new Thread(null, work, "worker", STACK_BYTES));
        CompletableFuture<?> stopLatest = new CompletableFuture<>();
        try {
            while (true) {
                List<String> request = SupervisorProtocol.read(requests);
                if (request.isEmpty()) {
                    stopLatest.complete(null);
                } else {
                    CompletableFuture<?> stop = new CompletableFuture<>();
                    stopLatest = stop;
                    worker.execute(() -> answer(handler, request, stop, replies));
                }
            }
        } catch (IOException closed) {
            System.exit(0);
        }
    }

    private static void answer(Handler handler, List<String> request, CompletableFuture<?> stop, DataOutputStream out) {
        try {
            try {
                SupervisorProtocol.write(out, handler.answer(request, stop));
            } catch (IOException e) {
                SupervisorProtocol.write(out, List.of(String.valueOf(e.getMessage())));
            }
        } catch (Throwable e) {
            exitWith(e);
        }
    }

    /** Whatever went wrong, the judge must not be left waiting. It reports this line. */
    static void exitWith(Throwable failure) {
        System.err.println(failure);
        System.exit(1);
    }
}
