package io.gridjudge.judge.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ShownStreamTest {
    @Test
    void textPassesAndWhatATerminalWouldObeyIsSpeltOut() throws IOException {
        ByteArrayOutputStream console = new ByteArrayOutputStream();

        try (ShownStream stream = new ShownStream(console)) {
            stream.write("가\t1\r\n\33[2J\0".getBytes(UTF_8));
        }

        assertThat(console.toString(UTF_8)).isEqualTo("가\t1\r\n\\x1B[2J\\x00\n");
    }
}
