package snakefx.net;

import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.common.Range;
import snakefx.net.socket.ClientConnection;
import snakefx.net.socket.Connection;
import snakefx.net.socket.Endpoint;

/**
 * What a guest needs to join, written as {@code 192.168.1.20:47474/K7QM-2X9D-7HPC-W3ZA-M5RT}.
 *
 * @param fingerprint the last twelve characters, which stand for the host's key. Only a loopback address may lack them
 */
public record Invitation(String address, int port, String secret, Optional<String> fingerprint) {
    public static final int USUAL_PORT = 47474;

    /** No two of these look alike. Each holds five bits. */
    private static final String LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

    private static final int BITS = 5;
    private static final int SECRET_LETTERS = 8;
    private static final int FINGERPRINT_LETTERS = 12;
    private static final int LONGEST_TEXT = 2000;
    private static final Range PORTS = new Range(1, 65_535);
    private static final Pattern FORM = Pattern.compile("(?<![\\w.-])(\\[[\\p{XDigit}:.]+]|\\p{Alnum}[\\p{Alnum}.-]*+)"
            + ":(\\d{1,5})/\\s*+(\\p{Alnum}{4}-?\\p{Alnum}{4})((?:-?\\p{Alnum}{4}){3})?(?!\\p{Alnum})");
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[[0:]+:1]");

    /** Returns an invitation to an address of this computer, with a new secret. */
    static Invitation create(Endpoint endpoint, int port) {
        String text = endpoint.address().getHostAddress().replaceFirst("%.*", "");
        return new Invitation(
                text.contains(":") ? "[" + text + "]" : text,
                port,
                letters(new SecureRandom().nextLong(), SECRET_LETTERS),
                endpoint.key().map(key -> fingerprintOf(key.publicKey())));
    }

    /**
     * Reads the invitation that stands anywhere in a text, in any letter case. One that has lost its fingerprint is
     * none, because its secret would cross the network in the clear.
     */
    public static Optional<Invitation> find(String text) {
        Matcher found = FORM.matcher(text);
        if (text.length() > LONGEST_TEXT || !found.find() || !PORTS.contains(Integer.parseInt(found.group(2)))) {
            return Optional.empty();
        }
        var invitation = new Invitation(
                found.group(1),
                Integer.parseInt(found.group(2)),
                inGroups(found.group(3)),
                Optional.ofNullable(found.group(4)).map(Invitation::inGroups));
        try {
            return Optional.of(invitation)
                    .filter(it -> it.uri().getHost() != null)
                    .filter(it -> it.fingerprint.isPresent()
                            || LOOPBACK.matcher(it.address).matches());
        } catch (IllegalArgumentException noAddress) {
            return Optional.empty();
        }
    }

    /** Begins to connect to the host. */
    Connection connect(LongSupplier nanos) {
        return new ClientConnection(uri(), key -> fingerprint.equals(Optional.of(fingerprintOf(key))), nanos);
    }

    /** Compares a guest's secret with this one, in a time that does not tell how much of it is right. */
    boolean admits(String given) {
        return MessageDigest.isEqual(
                secret.getBytes(StandardCharsets.UTF_8), inGroups(given).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return address + ":" + port + "/" + secret
                + fingerprint.map(it -> "-" + it).orElse("");
    }

    private URI uri() {
        return URI.create((fingerprint.isPresent() ? "wss://" : "ws://") + address + ":" + port + "/");
    }

    private static String fingerprintOf(PublicKey key) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(key.getEncoded());
            return letters(ByteBuffer.wrap(hash).getLong(), FINGERPRINT_LETTERS);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }

    /** Writes the highest bits of a number. */
    private static String letters(long bits, int count) {
        var text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(LETTERS.charAt((int) ((bits << (i * BITS)) >>> (Long.SIZE - BITS))));
        }
        return inGroups(text.toString());
    }

    private static String inGroups(String letters) {
        return letters.replace("-", "").toUpperCase(Locale.ROOT).replaceAll("(.{4})(?=.)", "$1-");
    }
}
