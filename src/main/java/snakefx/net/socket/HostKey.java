package snakefx.net.socket;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PublicKey;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;

/** The key with which one lobby speaks TLS. Nobody vouches for it: guests know it by the invitation. */
public final class HostKey {
    static final String PROTOCOL = "TLSv1.3";

    private static final String ALIAS = "lobby";

    /** The dates are wide, because a bot's library may check them against a clock that is wrong. */
    private static final String KEYTOOL_OPTIONS = "-genkeypair -keyalg EC -groupname secp256r1 -alias " + ALIAS
            + " -dname CN=snakefx -startdate -1y -validity 730 -storetype PKCS12 -storepass:env SNAKEFX_KEY_PASSWORD"
            + " -J-XX:TieredStopAtLevel=1 -keystore";

    private final SSLContext context;
    private final PublicKey publicKey;

    private HostKey(KeyStore store, char[] password) throws GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, password);
        context = SSLContext.getInstance(PROTOCOL);
        context.init(keys.getKeyManagers(), new TrustManager[0], null);
        publicKey = store.getCertificate(ALIAS).getPublicKey();
    }

    /**
     * Makes a key with the runtime's {@code keytool}, since the JDK has no API that makes a certificate. The key is in
     * a file for a moment, under a password that is not kept.
     */
    static HostKey create() throws IOException {
        String password = UUID.randomUUID().toString();
        Path folder = Files.createTempDirectory("snakefx");
        Path file = folder.resolve("lobby.p12");
        try {
            runKeytool(file, password);
            return new HostKey(KeyStore.getInstance(file.toFile(), password.toCharArray()), password.toCharArray());
        } catch (GeneralSecurityException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    public PublicKey publicKey() {
        return publicKey;
    }

    Socket secure(Socket accepted) throws IOException {
        var socket = (SSLSocket) context.getSocketFactory().createSocket(accepted, null, true);
        socket.setEnabledProtocols(new String[] {PROTOCOL});
        return socket;
    }

    private static void runKeytool(Path file, String password) throws IOException {
        var keytool = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        keytool.command().addAll(List.of(KEYTOOL_OPTIONS.split(" ")));
        keytool.command().add(file.toString());
        keytool.environment().put("SNAKEFX_KEY_PASSWORD", password);
        Process process = keytool.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output.strip());
        }
    }
}
