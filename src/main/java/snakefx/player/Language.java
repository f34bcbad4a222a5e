package snakefx.player;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.common.Ids;

/** A language that the game has words in. Its id is its code in ISO 639. */
public enum Language implements Identified {
    ENGLISH("en", "English"),
    GERMAN("de", "Deutsch"),
    SPANISH("es", "Español"),
    FRENCH("fr", "Français"),
    PORTUGUESE("pt", "Português");

    private final String id;
    private final String ownName;

    Language(String id, String ownName) {
        this.id = id;
        this.ownName = ownName;
    }

    /** Returns a locale's language, or English if the game does not have it. */
    public static Language of(Locale locale) {
        return Ids.find(List.of(values()), locale.getLanguage()).orElse(ENGLISH);
    }

    /** Returns the locale of this computer's messages. */
    public static Locale systemLocale() {
        return preferred(Locale.getDefault(), System.getenv().getOrDefault("LANGUAGE", ""));
    }

    /**
     * Follows a list such as {@code sv:de_AT:en} to the first language that the game has, as programs on Linux do. They
     * ignore the list in the C locale, which has no country.
     */
    static Locale preferred(Locale locale, String wishes) {
        return Stream.of(wishes.split(":"))
                .map(wish ->
                        Locale.forLanguageTag(wish.replaceFirst("[.@].*", "").replace('_', '-')))
                .filter(wish -> !locale.getCountry().isEmpty() && of(wish).id.equals(wish.getLanguage()))
                .findFirst()
                .filter(wish -> !wish.getLanguage().equals(locale.getLanguage()))
                .orElse(locale);
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the language's name in itself, so that its speakers find it whichever language is on. */
    public String ownName() {
        return ownName;
    }
}
