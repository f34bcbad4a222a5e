package snakefx.net.socket;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.function.Predicate;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/** Lets a guest's TLS handshake go on only if the host has the expected key. */
final class KeyCheck implements X509TrustManager {
    private final Predicate<PublicKey> isExpected;
    private volatile boolean hasFailed;

    KeyCheck(Predicate<PublicKey> isExpected) {
        this.isExpected = isExpected;
    }

    boolean hasFailed() {
        return hasFailed;
    }

    SocketFactory sockets() {
        try {
            SSLContext context = SSLContext.getInstance(HostKey.PROTOCOL);
            context.init(null, new TrustManager[] {this}, null);
            return context.getSocketFactory();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime lacks " + HostKey.PROTOCOL, e);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (!isExpected.test(chain[0].getPublicKey())) {
            hasFailed = true;
            throw new CertificateException("the host has another key");
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("a guest accepts no connections");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
