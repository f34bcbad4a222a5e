package snakefx.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snakefx.common.Identified;
import snakefx.common.Message;
import snakefx.common.Refusal;
import snakefx.player.Language;

/** The resource bundle in one language. */
public final class Words {
    /** The words of the command line, which is in English whatever the window's language is. */
    public static final Words ENGLISH = new Words(Locale.ENGLISH);

    /** Control characters, line separators, and the marks that would reverse the text which follows. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private final Locale locale;
    private final ResourceBundle bundle;

    private Words(Locale locale) {
        this.locale = locale;
        // A search for English by its own name would find no file, and then go on to the system's language.
        bundle = ResourceBundle.getBundle("snakefx.words", locale.equals(Locale.ENGLISH) ? Locale.ROOT : locale);
    }

    /**
     * Returns the words of the chosen language, or else of the system's. The system's region decides how numbers look.
     */
    public static Words of(Optional<Language> chosen, Locale system) {
        Language language = chosen.orElse(Language.of(system));
        if (language == Language.ENGLISH) {
            return ENGLISH;
        }
        return new Words(language == Language.of(system) ? system : Locale.forLanguageTag(language.id()));
    }

    /**
     * Makes text from a user or a file safe to show: it can neither send control codes to a terminal nor break a line.
     */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
    }

    public Locale locale() {
        return locale;
    }

    public ResourceBundle bundle() {
        return bundle;
    }

    public Phrases phrases() {
        return new Phrases(this);
    }

    public String get(String key) {
        return bundle.getString(key);
    }

    /** Returns an entry that only some languages have. */
    public Optional<String> find(String key) {
        return bundle.containsKey(key) ? Optional.of(get(key)) : Optional.empty();
    }

    /** Returns the entry for a value in a group of entries, such as {@code mode.classic}. */
    public String get(String group, Identified value) {
        return get(group + "." + value.id());
    }

    public String format(String key, @Nullable Object... arguments) {
        return new Message(key, Arrays.asList(arguments)).in(bundle, locale);
    }

    /** Puts a failure's cause into a sentence, as its argument. The result is made printable. */
    public String refusal(String key, Throwable cause) {
        return format(Message.of(key, Refusal.behind(cause)));
    }

    /** Puts a message into words. The result is made printable, because a message's arguments come from files. */
    public String format(Message message) {
        return printable(message.in(bundle, locale));
    }
}
