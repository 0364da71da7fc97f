package io.gridjudge.judge.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            -Djudge.problem=x    | "-Djudge.problem=x"
            --case=secret/1.5    | --case=secret/1.5
            --case=a,b           | "--case=a,b"
            C:\\My work\\        | "C:\\My work\\\\"
            --case=a&b           | "--case=a&b"
            --case=$(it's)       | '--case=$(it''s)'
            --case=%PATH%        | '--case=%PATH%'
            """)
    void aWordStaysOneOnWindows(String word, String quoted) {
        assertThat(ShellWords.forWindows(word)).isEqualTo(quoted);
    }

    @Test
    void aWordComesThroughAShellAsItIs() throws IOException {
        String word = "-Dx=a 'b' \"c\" $(d) `e` \\ * !";
        Process shell = new ProcessBuilder("sh", "-c", "printf %s " + ShellWords.forPosix(word)).start();
        assertThat(shell.getInputStream()).hasContent(word);
    }
}
