package io.gridjudge.solver.download;

import io.gridjudge.solver.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPClient;

/** Fetches over FTP. The JDK's own client ignores the server's last word, and so takes a cut-off file for a whole one. */
final class Ftp {
    private Ftp() {}

    static byte[] fetch(String address, Transfer transfer) throws IOException, URISyntaxException, BadInputException {
        // Takes a URL as a browser shows it, with spaces and letters beyond ASCII.
        URI url = new URI(new URI(address.replace(" ", "%20")).toASCIIString());
        if (url.getHost() == null) {
            throw new URISyntaxException(address, "no host");
        }
        String[] login = Objects.requireNonNullElse(url.getUserInfo(), "anonymous:anonymous@")
                .split(":", 2);
        String path = url.getPath().replaceFirst("^/", "");
        if ((String.join("", login) + path).chars().anyMatch(Character::isISOControl)) {
            throw new IOException("the URL holds a control character");
        }
        FTPClient client = new FTPClient();
        client.setControlEncoding("UTF-8");
        client.setConnectTimeout((int) transfer.patience().toMillis());
        client.setDefaultTimeout((int) transfer.patience().toMillis());
        client.setDataTimeout(transfer.patience());
        try {
            client.connect(url.getHost(), url.getPort() < 0 ? FTP.DEFAULT_PORT : url.getPort());
            if (!client.login(login[0], login.length > 1 ? login[1] : "")
                    || !client.setFileType(FTP.BINARY_FILE_TYPE)) {
                throw refusal(client);
            }
            client.enterLocalPassiveMode();
            String size = Objects.requireNonNullElse(client.getSize(path), "").strip();
            InputStream in = client.retrieveFileStream(path);
            if (in == null) {
                throw refusal(client);
            }
            byte[] bytes = transfer.receive(in, size.matches("\\d{1,18}") ? Long.parseLong(size) : -1);
            if (!client.completePendingCommand()) {
                throw refusal(client);
            }
            return bytes;
        } finally {
            client.disconnect();
        }
    }

    private static IOException refusal(FTPClient client) {
        return new IOException("the server answered " + client.getReplyString().strip());
    }
}
