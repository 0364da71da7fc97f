package io.gridjudge.judge.command;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.gridjudge.judge.text.ControlChars;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes a program's bytes on to the console, except that it spells out those which a terminal would obey. */
final class ShownStream extends OutputStream {
    private final OutputStream console;
    private int last = '\n';

    ShownStream(OutputStream console) {
        this.console = new BufferedOutputStream(console);
    }

    @Override
    public void write(int value) throws IOException {
        last = value & 0xFF;
        if ((last < ' ' && "\t\r\n".indexOf(last) < 0) || last == 0x7F) {
            console.write(ControlChars.escape(Character.toString(last)).getBytes(US_ASCII));
        } else {
            console.write(last);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            write(bytes[i]);
        }
    }

    @Override
    public void flush() throws IOException {
        console.flush();
    }

    /** Ends the last line, and leaves the console open. */
    @Override
    public void close() throws IOException {
        if (last != '\n') {
            write('\n');
        }
        flush();
    }
}
