package io.gridjudge.judge.engine.supervisor;

import io.gridjudge.judge.Diagnostic;
import io.gridjudge.judge.FrontEnd;
import io.gridjudge.judge.JudgeException;
import io.gridjudge.judge.engine.process.SupervisorProtocol;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Answers the judge's requests one at a time, and exits when its input closes. */
final class RequestLoop {
    interface Handler {
        /** An exception becomes the reply. Work that takes long has to call the loop's {@link #stopIsAsked} now and then. */
        List<?> answer(List<String> request, RequestLoop loop) throws IOException, InterruptedException;
    }

    private final DataInputStream requests = new DataInputStream(System.in);
    private final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final Executor reader = Executors.newSingleThreadExecutor();
    private @Nullable CompletableFuture<List<String>> next;

    static void run(Handler handler) {
        try {
            new RequestLoop().serve(handler);
        } catch (Throwable e) {
            // Whatever went wrong, the judge must not be left waiting. It reports this line.
            System.err.println(e);
            System.exit(1);
        }
    }

    private void serve(Handler handler) throws IOException, InterruptedException {
        while (true) {
            // A short run thus needs no second thread, whose waking would cost it a tenth of its time.
            List<String> request = next == null ? readOrExit() : next.join();
            next = null;
            if (!request.isEmpty()) {
                SupervisorProtocol.write(replies, answer(handler, request));
            }
        }
    }

    private List<?> answer(Handler handler, List<String> request) throws InterruptedException {
        try {
            return handler.answer(request, this);
        } catch (JudgeException e) {
            Diagnostic fault = e.diagnostic(FrontEnd.LIBRARY);
            return List.of(fault.message(), fault.remedy());
        } catch (IOException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    /** While a request is being answered, the only message that can come is the empty one. */
    boolean stopIsAsked() {
        watchInput();
        return Objects.requireNonNull(next).isDone();
    }

    /** From now on another thread reads the input, and exits if that closes. */
    void watchInput() {
        next = next != null ? next : CompletableFuture.supplyAsync(this::readOrExit, reader);
    }

    private List<String> readOrExit() {
        try {
            return SupervisorProtocol.read(requests);
        } catch (IOException closed) {
            System.exit(0);
            return List.of();
        }
    }
}
