package snakefx.net;

import java.net.InetAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.common.Range;

/** What a guest needs to join, written as {@code 192.168.1.20:47474/K7QM-2X9D}. */
public record Invitation(String address, int port, String secret) {
    public static final int USUAL_PORT = 47474;

    /** No two of these look alike. Eight of them hold 40 bits. */
    private static final String LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

    private static final int LONGEST_TEXT = 2000;
    private static final Range PORTS = new Range(1, 65_535);
    private static final Pattern FORM = Pattern.compile("(?<![\\w.-])(\\[[\\p{XDigit}:.]+]|\\p{Alnum}[\\p{Alnum}.-]*+)"
            + ":(\\d{1,5})/(\\p{Alnum}{4})-?(\\p{Alnum}{4})(?!\\p{Alnum})");

    /** Returns an invitation to an address of this computer, with a new secret. */
    public static Invitation create(InetAddress address, int port) {
        var random = new SecureRandom();
        var secret = new StringBuilder();
        random.ints(8, 0, LETTERS.length()).forEach(place -> secret.append(LETTERS.charAt(place)));
        String text = address.getHostAddress().replaceFirst("%.*", "");
        return new Invitation(
                text.contains(":") ? "[" + text + "]" : text,
                port,
                secret.insert(4, '-').toString());
    }

    /** Reads the invitation that stands anywhere in a text, in any letter case. */
    public static Optional<Invitation> find(String text) {
        Matcher found = FORM.matcher(text);
        if (text.length() > LONGEST_TEXT || !found.find() || !PORTS.contains(Integer.parseInt(found.group(2)))) {
            return Optional.empty();
        }
        var invitation = new Invitation(
                found.group(1),
                Integer.parseInt(found.group(2)),
                (found.group(3) + "-" + found.group(4)).toUpperCase(Locale.ROOT));
        try {
            return Optional.of(invitation).filter(it -> it.uri().getHost() != null);
        } catch (IllegalArgumentException noAddress) {
            return Optional.empty();
        }
    }

    public URI uri() {
        return URI.create("ws://" + address + ":" + port + "/");
    }

    /** Compares a guest's secret with this one, in a time that does not tell how much of it is right. */
    boolean admits(String given) {
        return MessageDigest.isEqual(plain(secret), plain(given));
    }

    @Override
    public String toString() {
        return address + ":" + port + "/" + secret;
    }

    private static byte[] plain(String secret) {
        return secret.replace("-", "").toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
    }
}
