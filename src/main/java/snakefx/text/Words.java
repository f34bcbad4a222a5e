package snakefx.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snakefx.common.Identified;

/** The one resource bundle. */
public final class Words {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("snakefx.words", Locale.ROOT);

    /** Control characters, line separators, and the marks that would reverse the text which follows. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Words() {}

    public static ResourceBundle bundle() {
        return BUNDLE;
    }

    public static String get(String key) {
        return BUNDLE.getString(key);
    }

    /** The entry for a constant, such as {@code mode.classic}. */
    public static String get(String group, Identified constant) {
        return get(group + "." + constant.id());
    }

    public static String format(String key, @Nullable Object... arguments) {
        return new MessageFormat(get(key), Locale.ENGLISH).format(arguments);
    }

    /** Makes text from a user or a file safe to show: it can neither command a terminal nor break a line. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
    }
}
