package io.gridjudge.judge.engine;

import io.gridjudge.judge.problem.Streams;
import io.gridjudge.judge.problem.TestData;
import io.gridjudge.judge.program.Diagnostics;
import io.gridjudge.judge.run.Conversation;
import io.gridjudge.judge.run.Launch;
import io.gridjudge.judge.run.Measurement;
import io.gridjudge.judge.text.Excerpt;
import io.gridjudge.judge.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One try at a case with one command: every pass, and the ruling on it. */
final class Trial {
    /** A conversation with no longer pause than this was still going on. */
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Task task;
    private final List<String> command;
    private final Launch.Caps caps;
    private final Workers.Seat seat;
    private final Desk desk;
    private final OutputCheck check;

    Trial(Task task, List<String> start, Launch.Caps caps, Workers.Seat seat, Desk desk) throws IOException {
        this.task = task;
        this.caps = caps;
        this.seat = seat;
        this.desk = desk;
        command = Stream.of(
                        start,
                        task.solution().arguments(),
                        task.test().settings().forSolution())
                .flatMap(List::stream)
                .toList();
        check = new OutputCheck(task.validators(), task.test(), task.answer(), desk);
    }

    Outcome run() throws IOException {
        int passes = task.problem().checking().passes();
        Outcome outcome = pass(task.input());
        for (int pass = 2; outcome.ruling().accepts(); pass++) {
            Optional<Path> input = check.takeNextInput();
            if (input.isEmpty()) {
                break;
            }
            if (pass > passes) {
                String remedy = passes == 1 ? "set \"type: multi-pass\"" : "raise limits.validation_passes";
                return new Outcome(
                        new Ruling(
                                Verdict.JE,
                                "the validator asks for pass " + pass + " of " + passes + "; correct it, or " + remedy),
                        outcome.run(),
                        false);
            }
            Outcome next = pass(input.get());
            Ruling ruling = next.ruling().accepts()
                    ? next.ruling()
                    : next.ruling().saying("pass " + pass + ": " + next.ruling().message());
            outcome = new Outcome(ruling, next.run().atLeast(outcome.run()), next.keptWaiting());
        }
        TestData data = task.problem().data();
        Ruling ruling =
                data.scoring() == null ? outcome.ruling() : check.scored(outcome.ruling(), data.worthOf(task.test()));
        return new Outcome(
                ruling,
                outcome.run(),
                outcome.keptWaiting(),
                check.saidAmong(task.solution().expectation().messages()));
    }

    private Outcome pass(Path input) throws IOException {
        return task.problem().checking().interactive() ? converse(input) : runAlone(input);
    }

    private Launch launch(Path input) throws IOException {
        Launch launch = desk.launch(task.program(), command, input, caps);
        Desk.addFilesOf(task.test(), launch);
        return launch;
    }

    private Outcome runAlone(Path input) throws IOException {
        Launch launch = launch(input);
        Streams streams = task.problem().streams();
        if (streams.inputFile() != null) {
            Files.copy(input, launch.directory().resolve(streams.inputFile()), StandardCopyOption.REPLACE_EXISTING);
        }
        Measurement run = seat.own().run(launch);
        Path output = streams.outputFile() == null
                ? launch.output()
                : launch.directory().resolve(streams.outputFile());
        if (streams.outputFile() != null && Files.isRegularFile(output)) {
            run = run.withMoreOutput(Files.size(output));
        }
        Optional<Ruling> failure = RunFailure.of(run, launch, task.program(), task.limits());
        if (failure.isEmpty() && !Files.isRegularFile(output)) {
            failure = Optional.of(new Ruling(
                    Verdict.WA,
                    "it left no " + Objects.requireNonNullElse(streams.outputFile(), "output") + " to check"));
        }
        return new Outcome(
                failure.isPresent()
                        ? failure.get().showing(check.evidence(input, output))
                        : rule(input, output, launch),
                run,
                false);
    }

    private Ruling rule(Path input, Path output, Launch launch) throws IOException {
        Path copy = task.outputCopy();
        if (copy != null) {
            Files.copy(output, copy, StandardCopyOption.REPLACE_EXISTING);
            return Ruling.ACCEPTED;
        }
        Ruling ruling = check.check(input, output, seat.own());
        // A JVM exits with 0 although a thread other than main has died.
        String crash = ruling.verdict() == Verdict.WA ? Diagnostics.ofCrash(launch.errors()) : "";
        return crash.startsWith(Diagnostics.UNCAUGHT) ? ruling.saying(ruling.message() + "\n" + crash) : ruling;
    }

    private Outcome converse(Path input) throws IOException {
        Launch solution = launch(desk.newPath("pipe"));
        Launch validator = check.interactor(input, caps.wallTime().plus(caps.cpuTime()));
        Conversation.End end = Conversation.hold(seat.own(), solution, seat.partner(), validator, Tool.ACCEPTS);
        Ruling ruling = check.rulingOfInteractor(end.validator(), validator);
        boolean settled =
                ruling.verdict() == Verdict.JE || (ruling.verdict() == Verdict.WA && end.validatorEndedFirst());
        if (!settled) {
            ruling = RunFailure.of(end.solution(), solution, task.program(), task.limits())
                    .orElse(ruling);
        }
        if (!ruling.accepts()) {
            String exchange = end.transcript().isEmpty()
                    ? "nothing was said; is the output flushed?"
                    : "the exchange ends:\n" + end.transcript();
            ruling = ruling.saying(ruling.message() + "\n" + exchange)
                    .showing(new Evidence(Excerpt.head(input), null, null));
        }
        boolean validatorWasBusy = end.validator()
                        .cpuTime()
                        .multipliedBy(4)
                        .compareTo(end.solution().wallTime())
                > 0;
        boolean keptWaiting = end.solution().stop() == Measurement.Stop.WALL_TIME
                && (validatorWasBusy || end.silence().compareTo(PAUSE) < 0);
        return new Outcome(ruling, end.solution(), keptWaiting);
    }
}
