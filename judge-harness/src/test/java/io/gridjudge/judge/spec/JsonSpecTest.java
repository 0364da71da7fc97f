package io.gridjudge.judge.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonSpecTest {
    @TempDir
    Path folder;

    private InputSpec spec(String text) throws IOException {
        return InputSpec.read(Files.writeString(folder.resolve(InputSpec.FILE), text.replace(';', '\n')))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            let n: 0..5;a[n]: -9..9;k: 0..n                    ~ \\[(-?\\d,?)*];\\d;
            s: [a"]{1..3};on: true|false;x: 0.00..1.00         ~ "(a|\\\\")+";(true|false);\\d\\.\\d\\d;
            let n: 1..3;g[n][2]: [01]                          ~ \\[(\\["[01]","[01]"],?)+];
            n: 2..5;repeat n-1:; u: 1..n, v: 1..n;require tree(n, u, v) ~ \\d;\\[(\\[\\d,\\d],?)+];
            repeat 0..3:; either:;  "add", x: 1..9;  "pop"     ~ \\[((\\["add",\\d]|"pop"),?)*];
            w[0..3]: [a ]{0..3};s: [a ]{0..3}, k: 1..2         ~ \\[("[a ]*",?)*];\\["[a ]*",\\d];
            t[1..4]: null|1..9                                 ~ \\[((null|\\d),?)+];
            """)
    void eachLineIsOneValueThatTheSpecReadsBack(String text, String shape) throws IOException {
        InputSpec spec = spec(text).ofParameters();
        Path input = folder.resolve("1.in");
        for (int turn = 0; turn < 40; turn++) {
            spec.generate(Recipe.ofTurn(turn, turn, 7), input);
            assertThat(Files.readString(input).replace('\n', ';')).matches(shape);
            assertThat(spec.objectionTo(input, true)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            a = [1,2], k = 2 ~ ''
            a = [1,12], k = 2 ~ 12
            [1,2] 3          ~ 3
            [1, 2], 2        ~ ''
            [1,2]            ~ 1 value, for 2 parameters
            [1,2             ~ no JSON
            """)
    void aCaseIsHeldToTheSpec(String input, String objection) throws IOException {
        Optional<String> found = spec("let n: 0..5;a[n]: -9..9;k: 0..n")
                .ofParameters()
                .objectionTo(Files.writeString(folder.resolve("1.in"), input), true);
        assertThat(found.isEmpty()).isEqualTo(objection.isEmpty());
        assertThat(found.orElse("")).contains(objection);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            n: 1..10^18                                    ~ 64 ~ 64
            n: 1..50, k: 1..10^9;a[n]: 1..9                ~ 50 ~ 50 .*
            t: 1..100;repeat t:; n: 1..10^5; s: [ab]{n}    ~ 64 ~ 1;64;.{64}
            t: 1..10^4;repeat t:; s: [ab]{1..3}            ~ 64 ~ 64(;...){64}
            """)
    void anInputGrowsInItsLongestList(String text, long size, String shape) throws IOException {
        Path input = folder.resolve("1.in");
        assertThat(spec(text).generateOfSize(64, input)).isEqualTo(size);
        assertThat(Files.readString(input).strip().replace('\n', ';')).matches(shape + "(;.*)?");
    }
}
